from django.dispatch import Signal

# Sent with `response`, in the same transaction, whenever its outcome may have changed. It can
# come many times for one response, and while the mark is still held back from the learner.
response_marked = Signal()
