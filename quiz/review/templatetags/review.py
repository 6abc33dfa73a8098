from django import template

from quiz.review.deck import session_for

register = template.Library()
register.simple_tag(session_for, name="review_session")
