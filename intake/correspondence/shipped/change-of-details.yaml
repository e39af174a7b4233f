title: Change of details
kind: request
intro: Fill in only what has changed. Reception reads this, and checks with you before using it.
questions:
  phone: {text: New phone number, type: line, changes: phone, required: false}
  email: {text: New e-mail address, type: line, changes: email, required: false}
  address: {text: New home address, type: line, changes: address, required: false}
  given_name: {text: New first name, type: line, changes: given_name, required: false}
  family_name: {text: New last name, type: line, changes: family_name, required: false}
  remark: {text: Anything that reception should know before contacting you, type: line, changes: remark, required: false}
