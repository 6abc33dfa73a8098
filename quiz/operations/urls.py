from django.urls import path

from quiz.operations.views import site

app_name = "operations"
urlpatterns = [
    path("admin/settings/", site.settings_page, name="settings"),
]
