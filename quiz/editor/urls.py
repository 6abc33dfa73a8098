from django.urls import path

from quiz.editor.views import questions, quizzes, sharing

app_name = "editor"
urlpatterns = [
    path("drafts/new/", quizzes.create, name="create"),
    path("library/<slug:text_id>/draft/", quizzes.create_from_text, name="create_from_text"),
    path("quizzes/<slug:quiz_id>/edit/", quizzes.edit, name="edit"),
    path("quizzes/<slug:quiz_id>/edit/questions/", quizzes.questions, name="questions"),
    path("quizzes/<slug:quiz_id>/edit/text/", quizzes.passage, name="passage"),
    path("quizzes/<slug:quiz_id>/edit/title/", quizzes.rename, name="rename"),
    path("quizzes/<slug:quiz_id>/edit/writing/", quizzes.control_writing, name="control_writing"),
    path("quizzes/<slug:quiz_id>/edit/new/", questions.new, name="new_question"),
    path("quizzes/<slug:quiz_id>/edit/ask/", questions.ask, name="ask"),
    path("quizzes/<slug:quiz_id>/preview/", quizzes.preview, name="preview"),
    path("quizzes/<slug:quiz_id>/projector/", quizzes.project, name="project"),
    path("quizzes/<slug:quiz_id>/duplicate/", quizzes.duplicate, name="duplicate"),
    path("quizzes/<slug:quiz_id>/share/", sharing.share, name="share"),
    path("shared/<slug:link_id>/", sharing.shared, name="shared"),
    path("questions/<slug:question_id>/edit/", questions.edit, name="question"),
    path("questions/<slug:question_id>/move/", questions.move, name="move"),
    path("questions/<slug:question_id>/delete/", questions.delete, name="delete"),
    path("questions/<slug:question_id>/use/", questions.bring_in, name="bring_in"),
    path("questions/<slug:question_id>/swap/", questions.swap, name="swap"),
    path("questions/<slug:question_id>/type/", questions.change_kind, name="change_kind"),
    path("question-jobs/<slug:job_id>/dismiss/", questions.dismiss, name="dismiss"),
]
