# How much the model's chances must be to count. Chosen on evaluation/development.
in_phrase: 0.3  # that a word belongs to a phrase
link: 0.99  # that a phrase means a concept
overrule: 0.8  # that the rules are wrong about what is true of the patient now
alarming: 0.3  # that a phrase is a reason for alarm
very_alarming: 0.6  # the same, for it to carry an emergency by itself

# Of the second opinion on notes. Chosen on evaluation/letter_passages/development.jsonl.
standing_sure: 0.85  # to add to what the rules read, or to change it
standing_doubt: 0.3  # that something is so now; below it, the rules' reading is in doubt

emergency_alone: 0.7  # with no rule fired
emergency_against_rules: 0.9  # the same, on words that the rules know, or that alarm only a little
emergency_with_rule: 0.2  # below this, the model disputes a fired rule
emergency_if_overruled: 0.5  # the same, where it also finds the rule's words untrue of the patient now
emergency_doubt: 0.15  # from here to `emergency_alone`, the model is unsure
emergency_unread: 0.95  # for a doubt about text that is not English, or too mistyped for the rules
urgent: 0.5  # emergency and urgent together
self_care_with_pathway: 0.6
self_care_alone: 0.9
