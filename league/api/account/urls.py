from django.urls import path

from league.api.account import entrance, own, people

urlpatterns = [
    path("account/sign-in/", entrance.SignIn.as_view(), name="account_sign_in"),
    path("account/set-up/", entrance.SetUp.as_view(), name="account_set_up"),
    path("account/invitation/", entrance.Acceptance.as_view(), name="account_invitation"),
    path("account/reset/", entrance.ResetRequest.as_view(), name="account_request_reset"),
    path("account/reset/confirm/", entrance.Reset.as_view(), name="account_reset"),
    path("account/", own.OwnAccount.as_view(), name="account"),
    path("account/password/", own.Password.as_view(), name="account_password"),
    path("account/erase/", own.Erasure.as_view(), name="account_erase"),
    path("account/tokens/", own.Tokens.as_view(), name="account_tokens"),
    path("account/tokens/<id:pk>/", own.Token.as_view(), name="account_token"),
    path("office/accounts/", people.Accounts.as_view(), name="office_accounts"),
    path("office/accounts/<uuid:pk>/", people.OneAccount.as_view(), name="office_account"),
    path("office/accounts/<uuid:pk>/roles/", people.Roles.as_view(), name="office_account_roles"),
    path("office/accounts/<uuid:pk>/invitation/", people.Invitation.as_view(), name="office_account_invite"),
]
