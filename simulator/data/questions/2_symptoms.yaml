- section: General symptoms
  group: symptom
  questions:
    any_pain:
      ask: Are you in any pain? | Does anything hurt? | Do you have pain anywhere? | Any pain anywhere else? | Do you have pain anywhere else in your body?
      normal: Only what I've told you about.
    fever:
      ask: Have you had a fever? | Have you felt hot or feverish? | Have you been running a temperature? | Are you feeling hot today? | Do you feel hot now? | Did you feel hot last night?
      names: fever, fevers, feverish, febrile, high temperature
      normal: No, no fever.
    fever_height:
      ask: Did you measure your temperature? | How high was the fever? | What was the highest reading on the thermometer? | Have you taken your temperature? | Did you check it with a thermometer at home? | Did you manage to measure it?
      like: fever
    fever_onset:
      ask: When did the fever start? | How long have you had the fever? | How many days have you been feverish? | When did you start to feel hot?
      like: fever
    chills:
      ask: Have you had chills or shivering? | Any shaking that you couldn't control? | Have you felt cold and shivery?
      names: chills, rigors, shivers, shivering
      normal: No chills.
    night_sweats:
      ask: Do you have night sweats? | Do you wake up drenched? | Are you sweating at night?
      names: night sweats
      normal: No night sweats.
    sweating:
      ask: Have you been sweaty or clammy? | Did you break into a sweat with it?
      names: sweating, sweaty, sweats, clammy, diaphoresis
      normal: No, I haven't been sweaty.
    fatigue:
      ask: Have you been more tired than usual? | How is your energy? | Any changes to your energy level? | Do you feel run down? | Have you been drowsy or lethargic?
      names: fatigue, fatigued, tired, tiredness, malaise, lethargy, lethargic, energy, exhausted
      normal: My energy is about the same as ever.
    weight_change:
      ask: Has your weight changed? | Have you lost any weight without trying? | Have you put on weight? | Are your clothes looser? | How much weight have you lost? | Was the weight loss intentional?
      names: weight loss, weight gain, weight changes, lost weight
      normal: My weight's been steady.
    weight_height:
      ask: How much do you weigh? | How tall are you? | What's your height and weight? | Do you know your BMI?
      normal: I couldn't tell you exactly. About average.
    appetite:
      ask: How is your appetite? | Are you off your food? | Have you been eating normally? | Do you feel hungry? | Are you eating less than usual?
      names: appetite, loss of appetite, anorexia
      normal: My appetite's fine.
    fluid_intake:
      ask: Are you managing to drink? | Can you keep fluids down? | Are you staying hydrated? | How much water have you been drinking? | Have you been eating and drinking enough? | Have you had much to eat or drink today? | Do you feel dehydrated? | How much have you had to eat or drink over the past day or two? | Have you had anything to drink? | Are you managing to take fluids?
      normal: I'm drinking as much as usual.
    thirst:
      ask: Have you been unusually thirsty? | Is your mouth dry?
      names: thirst, thirsty, dry mouth
      normal: No thirstier than usual.
    sleep:
      ask: How are you sleeping? | Are you getting enough sleep? | Any trouble falling asleep?
      names: insomnia, trouble sleeping, sleep problems, sleep
      normal: I sleep all right.
    snoring:
      ask: Do you snore? | Do you stop breathing in your sleep?
      names: snoring, sleep apnoea, sleep apnea
      normal: I'm not a snorer, as far as I know.
    lumps:
      ask: Have you noticed any lumps? | Any swollen glands? | Any swelling in your neck? | Any neck swelling?
      names: lumps, bumps, lymph nodes, swollen glands
      normal: No lumps or swollen glands.
    body_aches:
      ask: Do your muscles ache? | Are you achy all over? | Are your muscles sore?
      names: muscle aches, body aches, muscle pain, muscle pains, myalgia, aches
      normal: No aching muscles.
    recent_illness:
      ask: Have you been ill recently? | Have you had a cold or flu lately? | Any recent infections? | Were you sick before this started? | Any flu-like or infectious symptoms? | Were you completely well until this began? | Any viral or cold-like symptoms?
      normal: No, I'd been well until this.
    heat_intolerance:
      ask: Do you feel the heat or cold more than others? | Are you intolerant of heat?
      names: heat intolerance, cold intolerance, hot flushes
      normal: No more than anyone else.
    bleeding:
      ask: Do you bruise or bleed easily? | Any unusual bleeding?
      names: bruising, bruises, easy bleeding
      normal: No unusual bleeding or bruising.
- section: Heart and lungs
  group: symptom
  questions:
    cough:
      ask: Do you have a cough? | Have you been coughing? | Tell me about the cough
      names: cough, coughing
      normal: No, no cough.
    cough_onset:
      ask: When did the cough start? | How long have you been coughing? | Is the cough new? | How long has the cough been going on? | Did you have a cough before this?
      like: cough
    cough_character:
      ask: What is the cough like? | Can you describe the cough? | Is it a barking cough? | What does the cough sound like? | Do you get coughing fits?
      like: cough
    cough_pattern:
      ask: When do you cough most? | Is the cough worse at night or in the morning? | Does the cough come and go, or is it constant? | How often are you coughing? | Does the cough wake you up? | Does the cough interfere with your sleep?
      like: cough
    cough_course:
      ask: Is the cough getting worse? | Has the cough changed since it began? | Has the cough gotten better or worse?
      like: cough
    sputum:
      ask: Do you bring up any phlegm? | Is the cough dry or wet? | Is it a productive cough? | Are you coughing anything up? | Does anything come up when you cough? | Is it a dry cough? | Any phlegm besides the blood?
      names: phlegm, sputum, mucus
      normal: I'm not bringing anything up.
    sputum_colour:
      ask: What colour is the phlegm? | Is the sputum green or yellow? | What does the mucus look like? | What color is it? | Is it thick or frothy? | Does the phlegm smell? | What is its colour and consistency?
      like: sputum
    sputum_amount:
      ask: How much phlegm do you bring up? | Is it a teaspoon or a cupful of sputum? | Are you producing more mucus than usual?
      like: sputum
    haemoptysis:
      ask: Have you coughed up any blood? | Is there blood in the phlegm? | Any blood when you cough? | Have you seen any blood in it? | How much blood are you coughing up? | Are you bringing up any blood?
      names: coughing up blood, haemoptysis, hemoptysis
      normal: No, I haven't coughed up blood.
    breathless:
      ask: Are you short of breath? | How is your breathing? | Is it hard to catch your breath? | Any changes to your breathing? | Are you breathing faster than normal? | Do you get winded?
      names: shortness of breath, short of breath, breathless, breathlessness, difficulty breathing, trouble breathing, dyspnoea, dyspnea, sob
      normal: My breathing's fine.
    breathless_onset:
      ask: When did the breathlessness start? | How long have you been short of breath? | Did the shortness of breath come on suddenly? | How did the breathlessness come on?
      like: breathless
    breathless_exertion:
      ask: Do you get breathless with effort? | How far can you walk before you have to stop? | Can you manage a flight of stairs? | Are you short of breath when you exercise? | What's your exercise tolerance?
      like: breathless
    breathless_rest:
      ask: Are you breathless at rest? | Are you short of breath just sitting here? | Is the shortness of breath at rest or only with activity? | Do you have any symptoms at rest?
      like: breathless
    orthopnoea:
      ask: Are you breathless lying flat? | How many pillows do you sleep on? | Can you lie flat without getting short of breath? | Do you have to sleep propped up? | Do you have trouble breathing when lying down? | Are you short of breath when you lie down flat?
      names: orthopnoea, orthopnea
      normal: I can lie flat. One pillow, as always.
    night_breathless:
      ask: Do you wake at night gasping for breath? | Do you ever wake up short of breath? | Do you have to get up in the night for air? | Do you wake up coughing or catching your breath?
      names: paroxysmal nocturnal dyspnoea, paroxysmal nocturnal dyspnea, pnd
      normal: No, I don't wake up short of breath.
    wheeze:
      ask: Do you wheeze? | Any whistling when you breathe? | Is your breathing noisy?
      names: wheeze, wheezing, wheezy, wheezes, stridor, noisy breathing
      normal: No wheezing.
    chest_pain:
      ask: Do you have any chest pain? | Does your chest hurt? | Any pain in your chest? | Any pressure or discomfort in the chest?
      names: chest pain, chest pains, chest discomfort
      normal: No chest pain.
    chest_tightness:
      ask: Does your chest feel tight? | Any heaviness in your chest? | Does your chest feel congested?
      names: chest tightness, tightness
      like: chest_pain
    palpitations:
      ask: Have you had palpitations? | Does your heart race? | Do you feel like your heart is pounding or skipping beats? | Any fluttering in your chest?
      names: palpitations, heart racing, heart's racing, racing heart, irregular heartbeat
      normal: No, my heart hasn't been racing.
    ankle_swelling:
      ask: Are your ankles swollen? | Any swelling in your legs or feet? | Have you noticed swelling anywhere? | Are your shoes tighter?
      names: ankle swelling, leg swelling, swollen ankles, oedema, edema, swelling
      normal: No swelling.
    calf_pain:
      ask: Is either calf painful or swollen? | Is one leg bigger than the other? | Any pain or redness in your legs?
      names: calf pain, leg pain, leg pains, calf swelling
      normal: My calves feel fine.
    claudication:
      ask: Do your legs cramp when you walk? | Do you get pain in the calves on walking that stops with rest?
      names: claudication
      normal: No, walking doesn't make my legs hurt.
    cyanosis:
      ask: Have your lips turned blue? | Any bluish colour around the mouth or fingers?
      names: cyanosis, blue lips
      normal: No, I haven't gone blue.
    fainting:
      ask: Have you fainted? | Did you pass out? | Did you black out or collapse? | Any episodes where you nearly fainted?
      names: fainting, fainted, syncope, blackouts, loss of consciousness, passing out
      normal: No, I haven't passed out.
    fainting_length:
      ask: How long were you unconscious? | How long did the blackout last? | How long were you passed out for?
      like: fainting
    fainting_before:
      ask: Have you had other blackouts? | Had you ever fainted before this? | Was that your first blackout?
      like: fainting
    head_strike:
      ask: "Did you hit your head? | any head injury? | Have you banged your head lately? | Did your head hit the floor? | Any knocks to the head in the last few weeks? | did you bump yor head | No blow to the head? | head strike? | Did she knock her head? | Have you had any head trauma, even minor?"
      names: head injury, head strike
      normal: No, I haven't hit my head.
    dizziness:
      ask: Have you felt dizzy? | Do you feel as if you might faint? | Is the room spinning?
      names: dizziness, dizzy, lightheaded, lightheadedness, light headed, vertigo
      normal: No dizziness.
- section: Stomach and bowels
  group: symptom
  questions:
    abdominal_pain:
      ask: Do you have any tummy pain? | Does your stomach hurt? | Any pain in your belly?
      names: abdominal pain, belly pain, stomach pain, tummy pain, stomach ache, cramps
      normal: No tummy pain.
    nausea:
      ask: Do you feel sick? | Do you feel queasy? | Do you feel like you might throw up?
      names: nausea, nauseous, nauseated
      normal: I don't feel sick.
    vomiting:
      ask: Have you vomited? | Have you thrown up? | How many times have you been sick? | Do you cough so hard that you vomit?
      names: vomiting, vomited, vomit, throwing up, emesis
      normal: I haven't vomited.
    vomit_content:
      ask: What did the vomit look like? | Was the vomit green? | What colour was it when you threw up?
      like: vomiting
    haematemesis:
      ask: Have you vomited blood? | Any blood in the vomit? | Did it look like coffee grounds? | Are you throwing up blood?
      names: haematemesis, hematemesis, vomiting blood
      normal: No, I haven't vomited any blood.
    bowel_habit:
      ask: How are your bowels? | Any change in your bowel habit? | Are your stools normal? | Any problems going for a poo?
      names: bowel movements, bowel movement, bowel habits, bowel problems, bowels, bowel
      normal: My bowels are as usual.
    diarrhoea:
      ask: Have you had diarrhoea? | Are your stools loose or watery? | How many times a day are you having diarrhea? | What is the consistency of your stool?
      names: diarrhoea, diarrhea, loose stools
      normal: No diarrhoea.
    constipation:
      ask: Are you constipated? | Do you have to strain?
      names: constipation, constipated
      normal: I'm not constipated.
    last_stool:
      ask: When did you last open your bowels? | When was your last bowel movement?
      like: bowel_habit
    flatus:
      ask: Are you passing wind? | Have you been able to pass gas?
      normal: Yes, as normal.
    rectal_bleeding:
      ask: Is there blood in your stool? | Any bleeding from the back passage? | Any blood or mucus in your poo?
      names: blood in the stool, blood in your stool, rectal bleeding, bloody stools
      normal: No blood in my stool.
    melaena:
      ask: Have your stools been black? | Any dark, tarry stools? | Has the colour of your stool changed?
      names: melaena, melena, black stools
      normal: No, they're the normal colour.
    bloating:
      ask: Do you feel bloated? | Is your tummy swollen?
      names: bloating, bloated, distension
      normal: No bloating.
    heartburn:
      ask: Do you get heartburn? | Any burning behind the breastbone after food?
      names: heartburn, indigestion, acid reflux, reflux
      normal: No, I don't get that.
    regurgitation:
      ask: Do you get a sour taste in your mouth? | Does acid or food come back up? | Do you burp a lot?
      names: regurgitation, sour taste, belching
      normal: No, nothing comes back up.
    swallowing:
      ask: Do you have trouble swallowing? | Does food stick on the way down? | Does it hurt to swallow? | Do you choke on food or drink? | Any pain when swallowing food or liquids?
      names: difficulty swallowing, trouble swallowing, dysphagia, choking
      normal: Swallowing is fine.
    jaundice:
      ask: Have your skin or eyes turned yellow? | Has anyone said that you look yellow?
      names: jaundice
      normal: No, I haven't turned yellow.
    last_meal:
      ask: When did you last eat or drink? | What time was your last meal?
      normal: A few hours ago.
    suspect_food:
      ask: Have you eaten anything unusual? | Any takeaways or undercooked food? | Could it be something you ate? | Have you eaten out recently?
      normal: Nothing different from usual.
    hernia:
      ask: Have you noticed a bulge in your groin? | Have you ever had a hernia?
      names: hernia
      normal: No, no bulges.
- section: Urine and reproductive health
  group: symptom
  questions:
    urinary:
      ask: Any trouble passing urine? | How are your waterworks? | Any changes in your urine? | Any problems with peeing? | Any changes to your bladder habits? | Is everything normal with your urine?
      names: urinary problems, urinary symptoms, urinary changes, urination, urinating, urine, bladder
      normal: No trouble passing water.
    dysuria:
      ask: Does it burn when you pass urine? | Does it sting when you pee? | Any pain with urination?
      names: dysuria, burning when you pee, burning with urination
      normal: No stinging or burning.
    frequency:
      ask: Are you passing urine more often? | Do you have to rush to the toilet? | How often do you pee?
      names: urinary frequency, urgency, peeing more
      normal: No more often than usual.
    haematuria:
      ask: Have you seen blood in your urine? | What colour is your urine? | Is your pee dark, pink or cloudy?
      names: haematuria, hematuria, blood in your urine, blood in the urine
      normal: It looks the normal colour, with no blood.
    urine_output:
      ask: Are you passing less urine? | When did you last pee? | Are you making as much urine as normal?
      normal: About the usual amount.
    nocturia:
      ask: Do you get up at night to pass urine? | How many times do you pee overnight?
      names: nocturia
      normal: Not usually.
    incontinence:
      ask: Do you ever leak urine? | Have you lost control of your bladder or bowels?
      names: incontinence
      normal: No, nothing like that.
    stream:
      ask: Is your urine stream weak? | Is it hard to start peeing? | Do you feel that your bladder empties?
      normal: The flow is normal.
    flank_pain:
      ask: Do you have pain in your side? | Any pain over your kidneys?
      names: flank pain, loin pain
      normal: No pain in my sides.
    testicular_pain:
      ask: Any pain or swelling in the testicles? | Does your scrotum hurt?
      names: testicular pain, groin pain
      normal: No, nothing wrong down there.
    discharge:
      ask: Any genital discharge or sores? | Any discharge from the penis or vagina?
      names: vaginal discharge, penile discharge
      normal: No discharge or sores.
    periods:
      ask: When was your last period? | Are your periods regular? | Have you been through the menopause? | Any vaginal bleeding?
      normal: That doesn't apply to me.
    pregnancy:
      ask: Could you be pregnant? | Is there any chance of pregnancy? | Have you given birth recently?
      normal: No, there's no chance of that.
- section: Head, nerves and mind
  group: symptom
  questions:
    headache:
      ask: Have you had headaches? | Does your head hurt?
      names: headache, headaches, migraines
      normal: No headaches.
    vision:
      ask: Has your vision changed? | Any blurred or double vision? | How is your eyesight?
      names: vision, vision changes, eyesight
      normal: My sight is the same as ever.
    eyes:
      ask: Are your eyes red or sore? | Any discharge from your eyes? | Are your eyes itchy or watery?
      names: red eyes, eye redness, eye discharge, watery eyes, itchy eyes, runny eyes, eye pain
      normal: My eyes are fine.
    light_sensitivity:
      ask: Does light hurt your eyes? | Are you sensitive to light?
      names: photophobia
      normal: No, light doesn't bother me.
    hearing:
      ask: Has your hearing changed? | Any ringing in your ears?
      names: hearing, hearing loss, tinnitus
      normal: My hearing hasn't changed.
    earache:
      ask: Do your ears hurt? | Any discharge from the ears? | Do your ears feel blocked or full?
      names: ear pain, painful ears, sore ears, earache, ear aches, ear discharge, ear infections
      normal: My ears are fine.
    runny_nose:
      ask: Do you have a runny or blocked nose? | Are you congested? | Any dripping down the back of your throat? | Any drainage from your nose? | Does mucus drain down into your throat?
      names: runny nose, stuffy nose, blocked nose, nasal congestion, congestion, nasal discharge, sneezing, postnasal drip
      normal: My nose is clear.
    sinus_pain:
      ask: Any pain or pressure in your face? | Do your sinuses hurt?
      names: facial pain, sinus pain, sinus pressure
      normal: No pain in my face.
    nosebleeds:
      ask: Have you had nosebleeds? | Has your nose been bleeding?
      names: nosebleeds, nose bleeds
      normal: No nosebleeds.
    smell_taste:
      ask: Has your sense of smell or taste changed? | Can you taste your food? | Any changes in your smell?
      names: loss of taste, loss of smell, sense of smell, sense of taste, taste or smell, smell or taste
      normal: I can smell and taste as usual.
    sore_throat:
      ask: Do you have a sore throat? | Does your throat hurt? | Is your throat red or scratchy? | Any redness at the back of your mouth or throat?
      names: sore throat, throat pain
      normal: No sore throat.
    voice:
      ask: Has your voice changed? | Are you hoarse?
      names: hoarseness, hoarse voice, voice changes
      normal: My voice is the same.
    mouth:
      ask: Any problems with your teeth or mouth? | Any sores in your mouth?
      names: toothache, mouth ulcers, drooling
      normal: My mouth and teeth are fine.
    neck_stiffness:
      ask: Is your neck stiff? | Does your neck hurt?
      names: neck stiffness, stiff neck, neck pain
      normal: My neck is fine.
    weakness:
      ask: Any weakness in your arms or legs? | Is one side weaker? | Has your face drooped?
      names: weakness, muscle weakness
      normal: No weakness in my arms or legs.
    tingling:
      ask: Any numbness or tingling? | Do you get pins and needles in your fingers or around your mouth? | Any change in sensation?
      names: numbness, tingling, pins and needles, paraesthesia
      normal: No numbness or tingling.
    speech:
      ask: Has your speech been slurred? | Any trouble finding words?
      names: slurred speech, speech problems
      normal: My speech is fine.
    confusion:
      ask: Have you been confused? | Have you felt muddled or drowsy? | Any trouble concentrating?
      names: confusion, confused, brain fog
      normal: No, my head's clear.
    memory:
      ask: How is your memory? | Have you become forgetful?
      names: memory loss, memory problems, memory
      normal: My memory's fine.
    seizures:
      ask: Have you ever had a fit? | Any convulsions?
      names: seizure, seizures, epilepsy
      normal: No, never.
    tremor:
      ask: Do your hands shake? | Do you feel shaky?
      names: tremor, trembling
      normal: No shaking.
    balance:
      ask: How is your balance? | Have you had any falls? | Any trouble walking?
      names: falls, balance problems, unsteadiness
      normal: I'm steady on my feet, with no falls.
    mood:
      ask: How is your mood? | Have you been feeling down? | Do you still enjoy things? | Any changes in mood or behaviour? | Have you been irritable? | Are you happy most days? | Any mood swings? | Do you have days when you feel sad and can't be bothered?
      names: low mood, depressed, mood changes
      normal: My mood's been all right.
    worry:
      ask: Do you feel anxious? | Are you a worrier? | Do you feel on edge or nervous?
      names: anxious, anxiety, nervousness
      normal: Only about this. I'm not a worrier.
    panic:
      ask: Do you get sudden waves of fear? | Do you feel as if something terrible will happen? | Do you feel you are going to die when it happens?
      names: panic attacks, panic, sense of doom
      normal: No, I don't get that.
    self_harm:
      ask: Have you had thoughts of harming yourself? | Have you felt that life isn't worth living?
      names: suicidal thoughts, self harm
      normal: No, nothing like that.
    hallucinations:
      ask: Do you see or hear things that others don't? | Do you hear voices?
      names: hallucinations
      normal: No, I don't.
- section: Skin, bones and joints
  group: symptom
  questions:
    rash:
      ask: Do you have a rash? | Any changes to your skin? | Any spots or blisters?
      names: rash, rashes, skin changes, hives
      normal: No rashes or skin changes.
    itch:
      ask: Is your skin itchy? | Have you been scratching?
      names: itching, itchiness
      normal: No itching.
    pallor:
      ask: Have you looked pale? | Has anyone said that you've lost your colour?
      names: pallor
      normal: Nobody has said so.
    hair_nails:
      ask: Any changes in your hair or nails? | Is your hair falling out?
      names: hair loss, nail changes
      normal: No, they're the same.
    bites:
      ask: Have you been bitten by anything? | Any tick or insect bites?
      names: insect bites, tick bites
      normal: No bites.
    joint_pain:
      ask: Do your joints hurt? | Are any joints swollen or stiff?
      names: joint pain, joint pains, joint aches, joint swelling, stiffness
      normal: My joints are fine.
    back_pain:
      ask: Do you have back pain? | Does your back hurt?
      names: back pain, backache
      normal: No back pain.
    arm_pain:
      ask: Any pain in your arms, shoulders or jaw? | Does your left arm hurt?
      names: arm pain, shoulder pain, jaw pain
      normal: No pain in my arms or jaw.
