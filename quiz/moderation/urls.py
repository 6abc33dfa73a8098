from django.urls import path

from quiz.moderation.views import reporting, reviewing

app_name = "moderation"
urlpatterns = [
    path("flags/", reviewing.queue, name="queue"),
    path("flags/new/<slug:revision_id>/", reporting.flag, name="flag"),
    path("flags/notices/read/", reporting.read_notices, name="read_notices"),
    path("flags/decide/", reviewing.decide, name="decide"),
    path("flags/fix/<slug:question_id>/", reviewing.fix, name="fix"),
    path("flags/undo/", reviewing.undo, name="undo"),
    path("flags/log/", reviewing.log, name="log"),
    path("flags/decisions.jsonl", reviewing.export, name="export"),
]
