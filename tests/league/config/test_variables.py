def test_a_key_may_begin_with_a_dollar_sign(installation):
    show = "from django.conf import settings; print(settings.TWL_WRITER_KEY)"
    assert installation.succeed("shell", "-v0", "-c", show, TWL_WRITER_KEY="$2b$key") == "$2b$key\n"
