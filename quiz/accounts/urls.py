from django.contrib.auth.views import LogoutView
from django.urls import path

from quiz.accounts import resets, views

app_name = "accounts"
urlpatterns = [
    path("sign-up/", views.sign_up, name="sign_up"),
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("account/", views.profile, name="profile"),
    path("account/password/", views.password, name="password"),
    path("reset/", resets.ask, name="reset"),
    path("reset/<uidb64>/<token>/", resets.choose_password, name="reset_password"),
]
