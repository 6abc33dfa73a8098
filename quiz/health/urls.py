from django.urls import path

from quiz.health import views

app_name = "health"
urlpatterns = [
    path("health/", views.health, {"needs_all": False}, "pages"),
    path("health/all/", views.health, {"needs_all": True}, "all"),
]
