from django.urls import path

from league.web.account import entrance, own, people

urlpatterns = [
    path("account/sign-in/", entrance.sign_in, name="account_sign_in"),
    path("account/sign-out/", entrance.sign_out, name="account_sign_out"),
    path("account/set-up/<str:token>/", entrance.set_up, name="account_set_up"),
    path("account/invitation/<str:token>/", entrance.choose_password, name="account_invitation"),
    path("account/reset/", entrance.request_reset, name="account_request_reset"),
    path("account/reset/<str:token>/", entrance.choose_password, name="account_reset"),
    path("account/", own.hub, name="account"),
    path("account/password/", own.change_password, name="account_password"),
    path("account/tokens/", own.tokens, name="account_tokens"),
    path("account/tokens/<id:pk>/revoke/", own.revoke, name="account_revoke_token"),
    path("account/erase/", own.erase, name="account_erase"),
    path("office/people/", people.people, name="office_accounts"),
    path("office/people/<uuid:pk>/", people.person, name="office_account"),
    path("office/people/<uuid:pk>/invite/", people.invite_again, name="office_account_invite"),
    path("office/people/<uuid:pk>/erase/", people.erase, name="office_account_erase"),
]
