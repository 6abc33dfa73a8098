from django.urls import path

from quiz.operations.views import people, site

app_name = "operations"
urlpatterns = [
    path("setup/<slug:token>/", people.setup, name="setup"),
    path("admin/", site.status_page, name="status"),
    path("admin/jobs/<slug:job_id>/retry/", site.retry, name="retry"),
    path("admin/settings/", site.settings_page, name="settings"),
    path("admin/people/", people.users, name="users"),
    path("admin/people/new/", people.user, name="add_user"),
    path("admin/people/<slug:user_id>/", people.user, name="user"),
]
