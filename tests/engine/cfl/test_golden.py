from tests.engine.cfl import golden


def test_the_golden_bouts_are_fought_and_told_as_before():
    assert golden.playthrough().splitlines() == golden.FILE.read_text(encoding="utf-8").splitlines()
