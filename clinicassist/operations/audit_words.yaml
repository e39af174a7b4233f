# The audit log's actions in words. `item.claim` is under `item`, then `claim`; `*` stands for any other there.
access:
  give: Gave access to a record
  give_back: Opened the record by a new link
  give_notice: Gave notice that a carer's access will end
  renew: Renewed a carer's access
  revoke: Ended access to a record
  set_texts: Changed where texts go
account:
  add_second_factor: Set up a second factor
  change_address: Changed an account's address
  end_access: Signed an account out
  erase: Erased an account
  find: Searched for a former carer
  launch: Signed in from the record system
  reset_second_factor: Reset a second factor
  sign_in: Sign-in
  sign_out: Sign-out
  single_sign_on: Single sign-on
  tie_record_system: Tied an account to the record system
  tie_single_sign_on: Tied an account to single sign-on
  "*": Changed an account
admin: {"*": In the admin}
api: {"*": Called the API}
attachment: {read: Opened a photo or document, send: Sent a photo or document, remove: Removed a photo or document}
audit: {read: Opened the audit log, export: Exported the audit log}
clinic: {set_up: Set up the clinic, backup: Made a backup, restore: Restored a backup}
cohort: {list: Saw them in a trial's cohort}
conflict: {resolve: Resolved a conflict in the record, reopen: Reopened a conflict in the record}
content: {approve: Approved content, retire: Retired content}
conversation:
  list: Saw them in a list of chats
  read: Opened a chat
  withhold: Kept chats for the clinic only
  "*": Started a chat
desk:
  list: Saw them on reception's list
  read: Opened a task at reception
  done: Finished a task at reception
  no_answer: Called and got no answer
  "*": Reopened a task at reception
details: {read: Opened a request to change details, "*": Settled a request to change details}
document:
  confirm: Confirmed a file
  discard: Discarded a file
  import: Stored a file
  list: Saw them in a list of files
  misfiled: Took out a misfiled file
  override_identity: Accepted a file that names someone else
  read: Opened a file
  read_again: Had a file read again
  receive: Uploaded a file
  taken_out: Took out a file
education: {export: Exported questions about results, threshold: Changed how sure an answer must be}
evidence:
  add: Added to the record
  list: Listed the record's entries
  read: Opened an entry of the record
  release: Released results
  retract: Retracted an entry
  withhold: Withheld results
feed:
  dismiss: Dismissed a laboratory message
  file: Filed a laboratory message
  hold: Held a laboratory message
  list: Opened the laboratory inbox
  read: Opened a laboratory message
  restore: Put a laboratory message back in the inbox
filing: {list: Saw them in the list of notes to file, "*": Filing a note in the record system}
form:
  answer: Answered a form
  list: Saw them in a list for forms
  read: Opened a form
  send: Sent a form
  withdraw: Withdrew a form
health_record:
  link: Linked them to the record system
  read: Opened their link to the record system
  unlink: Unlinked them from the record system
intake: {export: Exported an intake, start: Starting an intake}
invitation: {create: Made an invitation link, accept: Used an invitation link}
item:
  amend: Amended a decision
  ask: Asked the patient a question
  assign: Assigned a queue item
  claim: Claimed a queue item
  create: Made a queue item
  escalate: Raised a queue item's urgency
  read: Opened a queue item
  release: Let go of a queue item
  sign: Signed a queue item
  take_over: Took over a colleague's queue item
  "*": Changed a queue item
job: {read: Opened a job, cancel: Cancelled a job, "*": Started a job}
mcp: {call: Called a tool}
message: {send: Sent a message}
page: {"*": Asked for a page that their role cannot open}
patient:
  add: Made the record, or brought it back from a merge
  change: Changed their details
  details: Opened their contact details
  erase: Erased the record
  export: Exported the record
  find: Found them by name and birth date
  list: Saw them in a list of patients
  merge: Merging records
  merge_search: Searched for a duplicate
  portal: Opened the patient's home page
  record: Opened the record
  unmerge: Undoing a merge
protocol: {"*": Changed a trial}
questionnaire: {import: Imported a questionnaire}
queue: {list: Saw them in the queue, alert: Sent an alert}
results:
  add: Entering a reading
  ask: Asked about results
  comment: Commented on results
  comment_remove: Removed a comment on results
  read: Opened results
  release: Releasing results
  waiting: Saw them in the list of results to release
risk: {read: Opened a risk score, release: Shared a risk score, "*": Working out risk}
screening: {list: Saw them in a list of worksheets, "*": Drafting an oncology summary}
screening_log:
  list: Saw them in a screening log
  export: Exported a screening log
  "*": Changed a screening log
simulator: {"*": In the simulator}
socket: {subscribe: Asked for live updates}
text: {"*": Sending a text message}
token: {create: Made an API token, revoke: Ended an API token}
trace: {read: Opened how an answer was made}
training: {adapt: Adapted a language model, "*": Exported training data}
worksheet:
  decide: Decided a line of a worksheet
  download: Downloaded a worksheet
  export: Approved a worksheet for export
  read: Opened a worksheet
