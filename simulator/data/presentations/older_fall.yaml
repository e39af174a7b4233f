# Model-written. No clinician has reviewed it. Starting weights, times, costs and ratios without a source are estimates.
label: An older adult who has fallen
differential: {accidental_fall: 24, postural_hypotension: 20, infection_delirium: 16, heart_block: 9, subdural: 9, hyponatraemia: 9, ischaemic_stroke: 8, epileptic_seizure: 5}
diagnoses:
  accidental_fall: {label: A trip with no acute illness}
  postural_hypotension: {label: Postural hypotension, names: [orthostatic hypotension]}
  infection_delirium: {label: Delirium from an infection, dangerous: true}
  heart_block: {label: Complete heart block, dangerous: true, names: [heart block, third-degree block, Stokes-Adams]}
  subdural: {label: Subdural haematoma, dangerous: true, names: [subdural, SDH]}
  hyponatraemia: {label: Delirium from drug-induced hyponatraemia, dangerous: true, names: [hyponatraemia, hyponatremia, SIADH]}
  ischaemic_stroke: {label: Ischaemic stroke, dangerous: true, names: [cerebral infarct]}
  epileptic_seizure: {label: Epileptic seizure, names: [epilepsy]}
sources:
  albassam: "Albassam OT et al., JAMA 2019;321:2448, as summarised by TheNNT (for cardiac syncope of any cause)"
  albassam_range: "Albassam OT et al., JAMA 2019;321:2448, as summarised by TheNNT (for cardiac syncope of any cause; the lower end of 3.4 to 3.8)"
questions:
  fall_warning:
    ask: "Did you have any warning before you fell? | any prodrome? | How did you feel just before you went down? | Did you know that you were going to fall? | Did you feel hot or sick beforehand? | any warnig signs before the fall | No warning at all? | Did your vision go grey first? | Could you feel it coming on? | Did she say anything before she fell?"
    names: warning, prodrome
    normal: No, I had no funny feeling before I fell.
  tripped:
    ask: "Did you trip over something? | Did you slip? | mechanical fall? | Did you catch your foot? | Was there a rug or a step in the way? | did you tripp | You didn't just trip? | Was the floor wet? | Did you stumble on anything? | Did he lose his footing?"
    names: trip, slip
    normal: No, I didn't trip on anything.
  witness:
    ask: "Did anyone see you fall? | Was it witnessed? | Was anybody with you? | What did your daughter see? | What did she look like when it happened? | any witneses | Nobody saw it? | Who found you? | Can you describe what you saw when he fell? | Were you on your own at the time?"
    names: witness, witnessed
    normal: No, nobody saw it.
  time_on_floor:
    ask: "How long were you on the floor? | any long lie? | Could you get up by yourself? | How did you get up? | How long until help came? | how long on the flor | You weren't lying there for long? | Did you need help getting up? | How long was she down for? | Were you stuck on the ground?"
    names: long lie, time on the floor
    normal: I was up again within a few minutes.
  tongue_bite:
    ask: "Did you bite your tongue? | tongue biting? | Is your tongue sore? | Was there blood in your mouth afterwards? | Any cuts on the side of your tongue? | did you bite your tounge | No tongue biting? | Did he bite his tongue? | Did you bite your cheek or lip? | Had you chewed your tongue when you came round?"
    names: tongue biting, bitten tongue
    normal: No, I didn't bite my tongue.
  recovery:
    ask: "How were you straight after the fall? | How quickly did you come round? | post-ictal? | Were you muddled when you came to? | How long until you felt yourself again? | how did you feel afterwrds | Did you know where you were afterwards? | Was she back to normal quickly? | No drowsiness after it? | What is the first thing that you remember after?"
    names: recovery, coming round
    normal: I felt the same after the fall as before it.
  standing_dizziness:
    ask: "Do you get dizzy when you stand up? | any postural symptoms? | Had you just stood up? | Do you feel faint getting out of bed? | Do you get a head rush on rising? | lightheaded on standng? | No dizziness on standing? | How do you feel when you get out of a chair? | Does she go giddy when she gets up? | Do you have to get up slowly?"
    names: dizziness on standing, postural dizziness
    normal: No, standing up doesn't make me dizzy.
  previous_falls:
    ask: "Have you fallen before? | How many falls have you had this year? | previous falls? | Is this your first fall? | Do you fall often? | any other fals | No other falls? | When did you last fall before this? | Has he had other tumbles? | Any near misses or falls in the past few months?"
    names: previous falls, other falls
    normal: No, I haven't fallen before.
  walking_aid:
    ask: "Do you use a stick or a frame? | any walking aids? | How do you normally get about? | Do you use a cane or a walker? | baseline mobility? | do you use a zimer | You don't need a stick? | Can you usually walk without help? | Does she use anything to walk with? | Do you hold on to the furniture?"
    names: walking aid, stick, frame
    normal: No, I don't use a stick or a frame.
  hip_pain:
    ask: "Does your hip hurt? | any hip pain? | Can you put weight on both legs? | Have you been able to walk since the fall? | Any pain in the groin or thigh since you fell? | hip sore at al? | No pain in the hips? | How are your hips? | Can she bear weight? | Did you hurt your hip?"
    names: hip pain, weight bearing
    normal: No, my hips don't hurt, and they take my weight.
  fluctuation:
    ask: "Does the muddle vary through the day? | Does the confusion fluctuate? | Is she clearer at some times than at others? | Are there good hours and bad hours? | Is he more confused in the evening? | fluctuatng confusion? | Does her alertness come and go? | Any lucid spells? | How does his thinking change from hour to hour? | No ups and downs in how alert you are?"
    names: fluctuation, lucid spells
    normal: No, my head's clear all day.
catalogue:
  examination:
    Heart and vessels:
      lying_standing: {label: Lying and standing blood pressure, minutes: 6, normal: "The pressure falls by 4 mmHg after three minutes of standing, with no symptoms.", region: arms}
      carotids: {label: Listen over the carotid arteries, minutes: 1, normal: No bruit., region: neck}
    Abdomen:
      bladder: {label: Feel and scan the bladder, minutes: 3, normal: Not palpable. It holds 40 mL after voiding., region: pelvis}
    Nerves and joints:
      four_at: {label: 4AT test of alertness and attention, minutes: 3, normal: "Alert and oriented. Gives the months backwards without error. Scores 0 of 12.", region: head}
      scalp: {label: Inspect the scalp and face, minutes: 1, normal: "No bruise, cut or swelling.", region: head}
      neck_spine: {label: Feel the cervical spine, minutes: 2, normal: No midline tenderness. Turns the head freely., region: neck}
      arm_drift: {label: Test for arm drift, minutes: 1, normal: Both arms stay level., region: arms}
      hips: {label: Examine the hips, minutes: 2, normal: No shortening or rotation. Both move without pain., region: pelvis}
      gait: {label: Watch the patient stand and walk, minutes: 3, normal: Rises unaided and walks steadily., region: legs}
  test:
    Bedside:
      holter: {label: 24-hour ECG recording, wait: 1440, cost: 120, normal: "Sinus rhythm throughout, with no pauses."}
      eeg: {label: EEG, wait: 240, cost: 200, normal: "Normal background, with no discharges."}
    Laboratory:
      osmolality: {label: "Serum and urine osmolality, with urine sodium", wait: 60, cost: 18, normal: "Serum 288 mOsm/kg (275–295). Urine 520 mOsm/kg, with sodium 60 mmol/L."}
      cortisol: {label: Cortisol, wait: 90, cost: 14, normal: 480 nmol/L (a morning level over 350 is reassuring).}
      calcium: {label: Calcium and magnesium, wait: 40, cost: 8, normal: Adjusted calcium 2.34 mmol/L (2.2–2.6). Magnesium 0.85 mmol/L (0.7–1.0).}
      creatine_kinase: {label: Creatine kinase, wait: 40, cost: 7, normal: 110 U/L (under 200).}
      urine_culture: {label: Urine culture, wait: 1440, cost: 15, normal: No growth.}
    Imaging:
      hip_xray: {label: X-ray of the pelvis and hips, wait: 30, cost: 45, normal: No fracture.}
      ct_neck: {label: CT of the cervical spine, wait: 45, cost: 180, normal: "Wear in the lower discs, with no fracture."}
      mri_head: {label: MRI of the head, wait: 120, cost: 350, normal: "Changes in keeping with age, with no restricted diffusion."}
  treatment:
    Support:
      external_pacing: {label: "Apply pads, and pace through the skin if needed", minutes: 5, cost: 80}
      hypertonic_saline: {label: "Hypertonic saline, 150 mL, then recheck", minutes: 5, cost: 15}
      dextrose: {label: Intravenous 5% glucose, cost: 10}
      fluid_restriction: {label: Restrict fluids}
      neuro_observations: {label: Frequent neurological observations}
      reorientation: {label: "Reorient, with glasses, hearing aids and family near", minutes: 5}
    Medicines:
      atropine: {label: Intravenous atropine, cost: 6}
      isoprenaline: {label: Isoprenaline infusion, minutes: 5, cost: 60, effects: {pulse: 8}}
      reverse_anticoagulant: {label: Stop and reverse any anticoagulant, minutes: 5, cost: 900}
      haloperidol: {label: Haloperidol, cost: 2}
      trimethoprim: {label: Trimethoprim, cost: 2}
      levetiracetam: {label: Levetiracetam, cost: 15}
      fludrocortisone: {label: Fludrocortisone, cost: 3}
      thiamine: {label: Intravenous thiamine, cost: 8}
    Referral and advice:
      medicine_review: {label: "Review the medicines, and stop any that may be to blame", minutes: 5}
      call_neurosurgery: {label: Call the neurosurgeons, minutes: 5}
      call_stroke_team: {label: Call the stroke team, minutes: 5}
      falls_team: {label: Refer to the falls and therapy team, minutes: 3}
      driving_advice: {label: Advise not to drive, minutes: 2}
findings:
  # History
  fainted: {lr: {heart_block: [4, 0.25], epileptic_seizure: [3, 0.15], postural_hypotension: [1.6, 0.8], accidental_fall: [0.08, 1.5], ischaemic_stroke: [0.3], hyponatraemia: [0.5], infection_delirium: [0.4]}}
  went_blue: {label: Went blue while unconscious, from: [cyanosis], lr: {heart_block: [6.2, 1, albassam], epileptic_seizure: [4]}}
  breathless_first: {label: Breathless just before the fall, from: [fall_warning], cluster: heart_warning, lr: {heart_block: [3.5, 1, albassam]}}
  chest_pain_first: {label: Chest pain just before the fall, from: [fall_warning], cluster: heart_warning, lr: {heart_block: [3.4, 1, albassam_range]}}
  effort_breathless: {lr: {heart_block: [2, 0.6]}}
  clear_trip: {label: A clear trip or slip this time, from: [tripped], lr: {accidental_fall: [6, 0.15], heart_block: [0.2]}}
  fell_seated: {label: Collapsed while sitting, from: [onset_activity], lr: {heart_block: [4, 0.8], epileptic_seizure: [3], postural_hypotension: [0.15], accidental_fall: [0.05]}}
  quick_recovery: {label: Came round quickly and clearly, from: [recovery], lr: {heart_block: [2.5, 0.5], postural_hypotension: [1.8], epileptic_seizure: [0.12]}}
  dizzy_standing: {label: Dizzy on standing, from: [standing_dizziness], cluster: posture, lr: {postural_hypotension: [4, 0.35]}}
  bitten_tongue: {label: A bitten tongue, from: [tongue_bite], cluster: fit, lr: {epileptic_seizure: [9, 0.7]}}
  jerking: {label: Prolonged jerking of the limbs, from: [seizures], cluster: fit, lr: {epileptic_seizure: [10, 0.35]}}
  older_head_blow: {label: A blow to the head in earlier weeks, from: [head_strike], lr: {subdural: [5, 0.4]}}
  anticoagulated: {label: Takes an anticoagulant, from: [blood_thinners], lr: {subdural: [3, 0.65]}}
  new_head_pain: {label: A new headache, from: [headache], lr: {subdural: [3, 0.5], hyponatraemia: [1.6], accidental_fall: [0.5]}}
  newly_muddled: {label: Newly muddled, from: [confusion], cluster: mind, lr: {infection_delirium: [3, 0.08], hyponatraemia: [3, 0.1], subdural: [2.5, 0.35], accidental_fall: [0.12], postural_hypotension: [0.25], heart_block: [0.4]}}
  new_tablet: {label: A tablet was started lately, from: [medicine_changes], lr: {hyponatraemia: [4, 0.35], postural_hypotension: [2.2, 0.7]}}
  feels_sick: {label: Nausea, from: [nausea], lr: {hyponatraemia: [2.5, 0.6], accidental_fall: [0.3]}}
  reports_fever: {lr: {infection_delirium: [5, 0.6]}}
  painful_urination: {lr: {infection_delirium: [4, 0.8]}}
  # Examination
  very_slow_pulse: {label: Pulse under 45, vital: [pulse, below, 45], cluster: rhythm, lr: {heart_block: [25, 0.1], accidental_fall: [0.2]}}
  measured_fever: {lr: {infection_delirium: [8, 0.45], accidental_fall: [0.2]}}
  cannon_waves: {label: Irregular cannon waves in the neck, from: [jvp], cluster: rhythm, lr: {heart_block: [15, 0.6]}}
  pressure_drop: {label: Systolic pressure falls by 20 mmHg on standing, from: [lying_standing], cluster: posture, lr: {postural_hypotension: [7, 0.2]}}
  inattentive: {label: 4AT score of 4 or more, from: [four_at], cluster: mind, lr: {infection_delirium: [4, 0.08], hyponatraemia: [4, 0.1], subdural: [2.5, 0.45], accidental_fall: [0.1], postural_hypotension: [0.2], heart_block: [0.4]}}
  one_side_weak: {label: Weakness of one side, from: [neurology, arm_drift], lr: {ischaemic_stroke: [9, 0.2], subdural: [6, 0.55], hyponatraemia: [0.2], infection_delirium: [0.25], accidental_fall: [0.1], postural_hypotension: [0.1], heart_block: [0.2]}}
  old_scalp_bruise: {label: An old bruise on the scalp, from: [scalp], lr: {subdural: [3, 0.8]}}
  # Tests
  dissociated_p_waves: {lr: {heart_block: [200, 0.08]}}
  fibrillation: {lr: {ischaemic_stroke: [2.5, 0.8]}}
  very_low_sodium: {label: Sodium under 125 mmol/L, from: [electrolytes], cluster: sodium, lr: {hyponatraemia: [60, 0.02]}}
  dilute_serum: {label: Serum osmolality under 275 mOsm/kg, from: [osmolality], cluster: sodium, lr: {hyponatraemia: [25, 0.03]}}
  high_crp: {lr: {infection_delirium: [5, 0.12]}}
  high_white_cells: {lr: {infection_delirium: [3, 0.4]}}
  dip_infection: {lr: {infection_delirium: [1.3, 0.8]}}
  crescent: {label: A crescent of fluid over one hemisphere, from: [ct_head, mri_head], lr: {subdural: [200, 0.02], ischaemic_stroke: [0.1]}}
  restricted_diffusion: {label: Restricted diffusion in one artery's territory, from: [mri_head], lr: {ischaemic_stroke: [60, 0.08]}}
