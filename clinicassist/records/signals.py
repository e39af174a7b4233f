from django.dispatch import Signal

# Each is sent inside the transaction that made the change.
evidence_changed = Signal()  # patient
values_need_attention = Signal()  # patient, judged: (entry, judgement) pairs with the gravest first, doubt
abnormal_results_arrived = Signal()  # patient, entries: those that are neither urgent nor critical
# user, about: a filter on the patient, period, chats: those now in doubt,
# opened: the ids of chats that someone else could open, entries: those that stand
words_withheld = Signal()
records_joined = Signal()  # merge, which is not saved yet
records_parted = Signal()  # merge, duplicate, strays: (messages, their writer) in the other's chats
carer_being_erased = Signal()  # user, unname(rows, *fields): takes their name out
patient_being_erased = Signal()  # patient
