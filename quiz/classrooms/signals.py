from django.dispatch import Signal

# Sent with `classroom`, in the same transaction, when it is archived or a pupil is removed.
access_ended = Signal()
