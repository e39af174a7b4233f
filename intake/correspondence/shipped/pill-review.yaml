title: Contraceptive pill review
intro: A clinician reads your answers before your next prescription.
notice: These are the clinic's own questions. They are not a validated test.
private: true
always_review: true
questions:
  now: {text: "Right now, do you have chest pain or sudden breathlessness, or are you coughing blood?", type: yes_no}
  leg: {text: "Is one of your legs newly swollen or painful?", type: yes_no}
  pill: {text: "Which pill do you take?", type: line, hint: Copy the name from the packet.}
  missed: {text: "In the last week, have you missed pills and had sex without a condom?", type: yes_no}
  pregnant: {text: "Could you be pregnant?", options: [Yes, No, I'm not sure]}
  aura: {text: "Have you ever had a migraine with flashing lights, blind spots, numbness or trouble speaking?", options: [Yes, No, I'm not sure]}
  history:
    text: Have you ever had any of these?
    type: choices
    required: false
    options: [A blood clot, A stroke or heart disease, High blood pressure, Breast cancer, Liver disease, A parent or sibling with a blood clot]
  smokes: {text: "Do you smoke, or did you stop in the last year?", type: yes_no}
  bleeding: {text: "Do you have new bleeding between periods or after sex?", type: yes_no}
  pressure: {text: "Your latest blood pressure", type: blood_pressures, required: false, hint: "Such as 120/80. A pharmacy can measure it."}
  weight: {text: "What do you weigh, in kilograms?", type: number, measure: weight, unit: kg, required: false}
  more: {text: "Any new medicines, side effects or questions?", type: text, required: false}
rules:
  - {when: now, urgency: emergency, because: Possible clot in the lung, source: "An estimate, for the clinic to check"}
  - {when: leg, urgency: urgent, because: Possible clot in the leg, source: "An estimate, for the clinic to check"}
  - when: missed
    urgency: urgent
    because: May need emergency contraception
    source: An estimate, for the clinic to check
    advice: You may need emergency contraception, which works best soon. A pharmacy can help today.
  - {when: pregnant, because: May be pregnant}
  - when: aura = Yes
    because: Reports migraine with aura
    advice: Some pills are not safe with this kind of migraine. Ask us or a pharmacist before you take any more.
  - {when: aura = I'm not sure, because: Migraine with aura is not ruled out}
  - {when: history, because: A history that bears on the choice of pill}
  - {when: {any: [pressure.systolic >= 140, pressure.diastolic >= 90]}, because: Blood pressure is 140/90 or more, source: "An estimate, for the clinic to check"}
  - when: {any: [pressure.systolic >= 160, pressure.diastolic >= 100]}
    urgency: urgent
    because: Blood pressure is 160/100 or more
    source: An estimate, for the clinic to check
    advice: Some pills are not safe with this blood pressure. Ask us or a pharmacist before you take any more.
  - {when: smokes, because: Smokes or recently stopped}
  - {when: bleeding, because: New bleeding}
