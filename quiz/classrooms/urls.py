from django.urls import path

from quiz.classrooms import joining, views

app_name = "classrooms"
urlpatterns = [
    path("join/", joining.code, name="code"),
    path("join/<slug:code>/", joining.join, name="join"),
    path("classes/new/", views.new, name="new"),
    path("classes/<slug:class_id>/", views.detail, name="detail"),
    path("classes/<slug:class_id>/pupils/", views.pupils, name="pupils"),
    path("classes/<slug:class_id>/cards/", views.cards, name="cards"),
    path("classes/<slug:class_id>/code/", views.poster, name="poster"),
    path("classes/<slug:class_id>/code/change/", views.change_code, name="change_code"),
    path("classes/<slug:class_id>/settings/", views.settings, name="settings"),
    path("classes/<slug:class_id>/archive/", views.archive, name="archive"),
    path("classes/<slug:class_id>/teachers/", views.add_teacher, name="add_teacher"),
    path(
        "classes/<slug:class_id>/teachers/<slug:user_id>/remove/",
        views.remove_teacher,
        name="remove_teacher",
    ),
    path("pupils/<slug:member_id>/rename/", views.rename_pupil, name="rename_pupil"),
    path("pupils/<slug:member_id>/password/", views.reset_password, name="reset_password"),
    path("pupils/<slug:member_id>/remove/", views.set_removed, {"removed": True}, "remove_pupil"),
    path("pupils/<slug:member_id>/back/", views.set_removed, {"removed": False}, "restore_pupil"),
]
