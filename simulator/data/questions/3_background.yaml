- section: Past health
  group: background
  questions:
    past_history:
      ask: Do you have any medical conditions? | What is your past medical history? | Have you been diagnosed with anything in the past? | Are you otherwise healthy? | Do you see a doctor regularly for anything? | Any long-term illnesses? | How is your health in general? | Any other health issues I should know about? | So you are generally healthy? | Any conditions that you are treated for? | Does your family doctor see you regularly for any conditions? | Any chronic conditions or other diagnoses? | Do you have any chronic diseases? | How would you describe your general health? | Have you had any major illnesses in the past? | Any other conditions? | Are you healthy otherwise?
      names: medical conditions, medical problems, medical issues, health conditions, health problems, medical history
      normal: No medical conditions. I'm usually well.
    condition_control:
      ask: Are your conditions well controlled? | When were you diagnosed with that? | How long have you had those conditions? | How is that being managed?
      like: past_history
    operations:
      ask: Have you had any operations? | Have you ever had surgery? | Any procedures in the past? | Do you still have your tonsils and gallbladder?
      names: surgeries, surgery, operations
      normal: I've never had an operation.
    appendix:
      ask: Do you still have your appendix? | Have you had your appendix out? | Any operations on your abdomen?
      like: operations
    recent_surgery:
      ask: Have you had an operation recently? | Any surgery in the last few weeks? | Any recent surgeries?
      normal: No recent operations.
    admissions:
      ask: Have you ever been admitted to hospital? | Have you had to stay in hospital overnight? | Have you been in hospital recently? | Have you ever needed intensive care or a breathing tube?
      names: hospitalizations, hospitalisations, hospitalized, hospital stays, admissions
      normal: I've never had to stay in hospital.
    anaesthetic:
      ask: Any problems with anaesthetics? | Have you ever reacted to being put to sleep?
      normal: Not that I know of.
    hypertension:
      ask: Do you have high blood pressure? | How is your blood pressure usually?
      names: high blood pressure, hypertension
      normal: My blood pressure has always been fine.
    diabetes:
      ask: Do you have diabetes? | How are your blood sugars? | Are you diabetic?
      names: diabetes
      normal: I don't have diabetes.
    cholesterol:
      ask: Is your cholesterol high? | Have you had your lipids checked?
      names: high cholesterol, cholesterol
      normal: I've never been told that it's high.
    heart_history:
      ask: Have you had any heart trouble? | Have you ever had a heart attack? | Do you have a stent or a bypass? | Any history of angina or heart failure?
      names: heart disease, heart problems, heart conditions, heart attack, angina, heart failure
      normal: I've never had heart trouble.
    rhythm_history:
      ask: Have you been told of an irregular pulse or a murmur? | Do you have a pacemaker?
      names: atrial fibrillation, heart murmur, arrhythmia
      normal: No, never.
    asthma:
      ask: Do you have asthma? | Did you have asthma as a child?
      names: asthma
      normal: I've never had asthma.
    lung_history:
      ask: Do you have any lung condition? | Have you been diagnosed with COPD or emphysema? | Have you had breathing tests before?
      names: copd, emphysema, lung disease, lung problems, lung conditions
      normal: I've never been told of any lung condition.
    chest_infections:
      ask: Do you get chest infections? | Have you had pneumonia before? | Do you get sick often?
      names: pneumonia, bronchitis, chest infections
      normal: I've not had any before that I know of.
    tuberculosis:
      ask: Have you had or been near tuberculosis? | Any exposure to TB?
      names: tuberculosis, tb
      normal: Not that I know of.
    clot_history:
      ask: Have you ever had a blood clot? | Any clots in the leg or lung before?
      names: blood clots, blood clot, dvt, clotting disorder
      normal: I've never had one.
    stroke:
      ask: Have you had a stroke? | Ever had a mini-stroke or TIA?
      names: stroke, strokes
      normal: No, never.
    cancer:
      ask: Have you ever had cancer? | Have you had chemotherapy or radiotherapy?
      names: cancer, cancers, lung cancer, lung cancers
      normal: I've never had cancer.
    kidney_history:
      ask: Do you have any kidney problems? | Do you get urine infections?
      names: kidney disease, kidney problems
      normal: No kidney trouble that I know of.
    stone_history:
      ask: Have you had kidney stones? | Have you ever passed a stone?
      names: kidney stones
      normal: No, never.
    liver_history:
      ask: Any liver or gallbladder trouble? | Have you had hepatitis?
      names: liver disease, gallstones
      normal: No, none.
    gut_history:
      ask: Have you had ulcers or bowel disease? | Do you have Crohn's, colitis or IBS? | Any stomach, bowel or digestive conditions?
      names: stomach ulcers, inflammatory bowel disease
      normal: No, nothing like that.
    thyroid:
      ask: Do you have a thyroid condition? | Is your thyroid over- or underactive?
      names: thyroid problems, thyroid
      normal: No thyroid trouble.
    anaemia:
      ask: Have you been anaemic? | Have you had low iron or a transfusion?
      names: anaemia, anemia
      normal: Not that I know of.
    immune:
      ask: Is your immune system weakened? | Are you immunocompromised? | Have you been tested for HIV?
      names: hiv, autoimmune conditions
      normal: No, nothing wrong with my immune system.
    connective_tissue:
      ask: Do you have Marfan syndrome or an aneurysm? | Any connective tissue disorder?
      names: marfan syndrome, aneurysm
      normal: Not that I've been told.
    arthritis:
      ask: Do you have arthritis or gout? | Have you broken any bones?
      names: arthritis, gout, osteoporosis
      normal: No, none of that.
    eczema:
      ask: Do you have eczema or hay fever? | Do you get seasonal allergies?
      names: eczema, hay fever, seasonal allergies
      normal: No eczema or hay fever.
    mental_history:
      ask: Have you had any mental health problems? | Have you been treated for depression or your nerves? | Have you seen a counsellor or psychiatrist?
      names: depression, mental health conditions
      normal: No, I've never needed help with that.
    childhood:
      ask: Were you healthy as a child? | Any problems at birth? | Were you born at term? | Was it a normal delivery or a C-section? | Any complications during the pregnancy? | Were growth and development normal? | Any concerns about development or milestones? | Did you need the neonatal unit after birth? | Was the pregnancy with him or her normal? | Have you been growing normally? | Were you meeting milestones such as walking and talking?
      normal: A normal birth and a healthy childhood, as far as I know.
    vaccines:
      ask: Are your vaccinations up to date? | Have you had all your shots? | Have you kept your immunizations up to date?
      names: immunizations, immunisations, vaccinations, vaccines
      normal: I had all the usual vaccinations.
    flu_vaccine:
      ask: Have you had the flu jab this year? | Did you get your flu shot? | Have you had the COVID or pneumococcal vaccine?
      like: vaccines
    covid:
      ask: Have you been tested for COVID? | Have you had a COVID swab? | Have you had COVID?
      normal: I haven't had it lately, or been tested.
    family_doctor:
      ask: Do you have a family doctor? | When was your last check-up? | Who is your GP? | Do you have a family physician?
      normal: I'm registered with a doctor, but I don't go often.
    screening:
      ask: Are you up to date with screening? | Have you had a mammogram, smear or colonoscopy?
      normal: I've been to whatever I was invited to.
    previous_tests:
      ask: Have you ever had a chest X-ray or heart tracing? | Have you had any scans or blood tests in the past?
      normal: Nothing recent.
- section: Medicines and allergies
  group: background
  questions:
    medicines:
      ask: Do you take any medicines? | What medications are you on? | Any regular prescriptions? | Are you on any tablets or pills? | Do you take anything on a daily basis? | Are you taking any other medications? | Do you take medication for your blood pressure or diabetes? | Do you take anything for that condition? | Have you been prescribed anything else? | Medicines, are you taking any?
      names: medications, medication, medicines, meds
      normal: I don't take any regular medicines.
    doses:
      ask: What dose do you take? | How many milligrams? | How often do you take it? | What dosage of it do you take? | How much aspirin do you take?
      like: medicines
    adherence:
      ask: Do you take your medicines as prescribed? | Have you missed any doses? | Do you ever forget your tablets? | Have you run out of or stopped anything?
      like: medicines
    medicine_changes:
      ask: Have your medicines changed lately? | Have you started any new medication?
      normal: Nothing new has been prescribed.
    over_the_counter:
      ask: Do you take anything over the counter? | Anything that you buy yourself from the pharmacy?
      names: over the counter
      like: tried
    supplements:
      ask: Do you take supplements or herbal remedies? | Any vitamins?
      names: supplements, vitamins, herbal remedies, st john's wort, st johns wort, ginkgo, fish oil, turmeric
      normal: No vitamins or supplements.
    anti_inflammatories:
      ask: Do you take anti-inflammatories? | Do you regularly use ibuprofen, naproxen or aspirin? | How much ibuprofen are you taking?
      names: nsaids
      normal: Not regularly.
    blood_thinners:
      ask: Do you take blood thinners? | Are you on warfarin or apixaban?
      names: blood thinners, anticoagulants
      normal: No blood thinners.
    inhalers:
      ask: Do you use an inhaler? | How often do you need your puffer? | Are you on oxygen at home?
      names: inhalers, puffers, inhaler, puffer
      normal: I don't use any inhalers or oxygen.
    recent_antibiotics:
      ask: Have you had antibiotics recently? | Have you needed antibiotics in the past year?
      names: antibiotics
      normal: No antibiotics lately.
    steroid_use:
      ask: Have you taken steroids? | Have you been on prednisone?
      names: steroids
      normal: No steroids.
    hormones:
      ask: Do you take the pill or any hormones? | Are you on birth control? | Are you on HRT or oestrogen?
      names: birth control, contraceptive pill
      normal: No, nothing like that.
    allergies:
      ask: Do you have any allergies? | Are you allergic to any medicines? | Any drug allergies? | Are you allergic to penicillin? | Any allergies to medications, foods or the environment? | Are you allergic to anything other than medicines?
      names: allergies, allergic, allergies to medications, allergies to any medications, medication allergies, allergic to any medications
      normal: No allergies that I know of.
    allergy_reaction:
      ask: What happens when you take it? | What kind of reaction do you get? | Have you ever had anaphylaxis?
      like: allergies
- section: Family
  group: family
  questions:
    family_history:
      ask: Does anything run in your family? | Any family history of illness? | Any medical conditions in the family? | Tell me about your family's health | Any genetic or inherited diseases in your relatives? | Do your parents, brothers, sisters or children have any health problems?
      normal: Nothing runs in the family that I know of.
    family_heart:
      own: heart_history
      ask: Is there heart disease in your family? | Has any relative had a heart attack? | Any family history of heart or lung conditions? | Any cardiovascular disease or strokes in the family? | Are there any heart conditions in your family history?
      names: heart, hearts, cardiac, cardiovascular, stroke, strokes
      normal: No heart trouble or strokes in the family.
    family_lung:
      own: lung_history
      ask: Is there lung disease in your family? | Does anyone in the family have asthma? | Any family history of COPD, eczema or allergies? | Any relatives with breathing problems? | Has anybody in the family had problems with their heart or lungs?
      names: lung, lungs, asthma, copd, respiratory
      normal: No lung trouble, asthma or allergies in the family.
    family_cancer:
      own: cancer
      ask: Is there cancer in your family? | Has any relative had cancer? | Any family history of cancers? | Any cancers that run in the family?
      names: cancer, cancers
      normal: No cancer in the family.
    family_diabetes:
      own: diabetes
      ask: Is there diabetes in your family? | Any family history of diabetes or high blood pressure?
      names: diabetes
      like: family_history
    family_clots:
      own: clot_history
      ask: Has anyone in your family had blood clots? | Any family history of clotting or bleeding problems?
      names: clots, clotting
      normal: No clots in the family.
    family_sudden_death:
      ask: Has any relative died suddenly or young? | Any aneurysms in the family?
      normal: No, nobody.
    family_kidney:
      own: kidney_history
      ask: Do kidney problems run in your family? | Has a relative had kidney stones?
      names: kidney
      normal: No kidney trouble in the family.
    family_bowel:
      own: gut_history
      ask: Is there bowel disease in your family? | Any relatives with Crohn's or colitis?
      names: bowel
      normal: No bowel trouble in the family.
    family_mental:
      own: mental_history
      ask: Any mental illness in your family? | Do anxiety or depression run in the family?
      normal: Not that I know of.
    parents:
      ask: Are your parents alive and well? | How is your mother's health? | Is your father healthy? | What did your parents die of? | Do you know how they passed away?
      like: family_history
    siblings:
      ask: Do you have brothers or sisters? | Are your siblings healthy?
      normal: One sister, and she's well.
    grandparents:
      ask: What about your grandparents? | Are your grandparents living?
      normal: I don't know much about their health.
- section: Habits and home life
  group: background
  questions:
    smoking:
      ask: Do you smoke? | Have you ever smoked? | Do you use tobacco? | Are you a smoker? | Do you smoke cigarettes now, or did you in the past? | Do you use any kind of tobacco?
      names: smoke, smoking, cigarettes, tobacco
      normal: I've never smoked.
    smoking_amount:
      ask: How much do you smoke? | How many cigarettes a day? | For how many years have you smoked? | How many packs a day? | When did you start smoking?
      like: smoking
    smoking_quit:
      ask: Have you thought about stopping smoking? | When did you quit? | Have you ever tried to quit? | Would you like help cutting down on cigarettes?
      like: smoking
    vaping:
      ask: Do you vape? | Do you use e-cigarettes?
      names: vape, vaping
      normal: I don't vape.
    passive_smoke:
      ask: Does anyone smoke at home? | Are you around second-hand smoke? | Any smokers in the house?
      normal: Nobody else smokes at home.
    alcohol:
      ask: Do you drink alcohol? | Do you drink? | Any beer, wine or spirits?
      names: alcohol
      normal: A drink or two at the weekend, no more.
    alcohol_amount:
      ask: How much do you drink in a week? | How many drinks would you have? | How many units? | How often do you drink? | Do you ever binge?
      like: alcohol
    drugs:
      ask: Do you use any recreational drugs? | Any illicit or street drugs? | Do you use any other substances? | Have you taken cocaine or stimulants? | Any other drugs?
      names: recreational drugs, drug use, cocaine, illegal drugs
      normal: I don't use drugs.
    cannabis:
      ask: Do you use cannabis? | Do you smoke weed or marijuana?
      names: cannabis, marijuana, smoke marijuana, smoke cannabis, weed
      normal: No cannabis.
    injecting:
      ask: Have you ever injected drugs? | Any IV drug use?
      normal: No, never.
    caffeine:
      ask: How much coffee do you drink? | Do you have energy drinks or a lot of tea?
      names: caffeine, coffee
      normal: A cup or two a day.
    diet:
      ask: What is your diet like? | What do you eat on a typical day? | Do you eat healthily? | What are your eating habits like? | What sorts of food do you eat?
      names: diet
      normal: Fairly ordinary. Mostly home cooking.
    salt:
      ask: Do you eat much salt? | Have you had more salty food lately?
      like: diet
    exercise:
      ask: Do you exercise? | How active are you? | Do you play any sports or work out? | Do you do any physical activities? | Do you run, jog or walk? | How often do you work out?
      names: exercise
      normal: I walk a fair bit, normally.
    occupation:
      ask: What do you do for work? | What's your job? | Are you working at the moment? | What do you do for a living? | Are you retired? | Where do you work? | How do you support yourself financially? | What did you use to do? | How is work? | Tell me about your job | How long have you been in that job? | Do you enjoy your work? | Does your job involve lifting or bending? | What is a typical working day for you? | What work did you do before? | Are you in employment?
      names: for work, occupation, for a living
      normal: I work in an office.
    school:
      ask: Are you studying? | How is school going? | How far did you go in education? | Do you go to school or daycare?
      like: occupation
    work_exposure:
      ask: Are you exposed to dust, fumes or chemicals? | Have you worked with asbestos? | Any exposures at work? | Anything in the environment that you might be breathing in?
      names: asbestos, chemicals, fumes, dust
      normal: No dust, fumes or asbestos that I know of.
    home_exposure:
      ask: Is there damp or mould at home? | Any renovations or new carpets? | Has anything changed in your home environment? | Is it an old building? | Do you have a wood stove or fireplace? | Is there dust or carpet in your house that might irritate you?
      names: mould, mold
      normal: No damp or mould, and nothing's changed at home.
    pets:
      ask: Do you have pets? | Any contact with birds or farm animals? | Any cats or dogs at home?
      names: pets, animals
      normal: No pets or other animals.
    travel:
      ask: Have you travelled recently? | Have you been abroad? | Have you traveled outside the city or province? | Any recent trips?
      names: travel, traveled, travelled
      normal: I haven't been away anywhere.
    immobility:
      ask: Have you been immobile lately? | Any long flights or car journeys? | Have you been stuck in bed or sitting for long periods?
      normal: No long journeys, and I've not been laid up.
    sick_contacts:
      ask: Has anyone around you been ill? | Have you been in contact with anyone who's sick? | Does anyone at home have the same symptoms? | Is anybody at work unwell? | Any exposure to someone with COVID? | Does anyone you live with have a cough, fever or diarrhoea? | Are there similar symptoms in anyone else in the house? | Is no one else sick? | Are any friends or family sick at the moment? | Any recent exposure to someone sick? | Has anyone at school or daycare had similar symptoms?
      names: sick contacts
      normal: Nobody around me has been ill.
    crowds:
      ask: Have you been to any large gatherings? | Have you been wearing a mask and distancing? | Have you been camping, swimming or in a hot tub?
      normal: Nothing out of my usual routine.
    household:
      ask: Who do you live with? | Do you live alone? | What's your living situation? | Who is at home with you? | Who is the main caregiver at home? | How are things at home? | What is home life like for you?
      names: live with, living with, living situation
      normal: I live with my partner.
    housing:
      ask: Where do you live? | Is your home a house or an apartment? | Are there stairs at home? | What kind of home do you have? | Is it an old flat or a new one?
      names: where do you live, where you live, where you're living
      normal: In a small house, here in town.
    relationship:
      ask: Are you married? | Do you have a partner? | Are you in a relationship? | Are you dating anyone? | Is there someone special in your life? | Are you seeing anyone romantically?
      like: household
    children:
      ask: Do you have children? | How many kids do you have?
      normal: No children.
    dependants:
      ask: Does anyone depend on you for care? | Are you a carer? | Who is looking after them while you are here?
      like: household
    support:
      ask: Do you have people who can help you? | Who supports you? | Is there anyone we should call? | Are you close to your family? | Do you have good friends? | Is there anyone you can confide in?
      normal: Yes, I have people I can call on.
    independence:
      ask: Can you manage washing, dressing and shopping? | Do you need any help at home? | Do you use a stick or a walker? | How is your mobility?
      normal: I normally manage everything myself.
    safety:
      ask: Do you feel safe at home? | Has anyone hurt or threatened you? | How are things at home? | Is there any abuse or violence in the home? | Do you feel safe in your relationships?
      normal: Yes, I feel safe at home.
    stress:
      ask: Have you been under stress? | Has anything big happened in your life lately? | Is work stressful? | Have you lost anyone close?
      names: stress, stressors
      normal: No more than usual.
    money:
      ask: Do you have money worries? | Can you afford your medicines? | Do you have insurance?
      normal: I get by.
    hobbies:
      ask: What do you do for fun? | Do you have hobbies? | How do you spend your free time? | What do you do in your spare time? | How is your social life?
      normal: Television, and seeing friends.
    driving:
      ask: Do you drive? | How did you get here today?
      normal: I can drive, but I got a lift today.
    faith:
      ask: Do you have beliefs that we should know about? | Are you religious? | Are you a spiritual person?
      normal: Nothing that affects my care.
    sexual_activity:
      ask: Are you sexually active? | Any new sexual partners? | Are your partners men, women or both? | How is your sex life? | When did you last have sex? | Any concerns about your sexual health? | How many sexual partners have you had?
      normal: No new partners, and nothing that worries me.
    protection:
      ask: Do you use condoms? | Do you practise safe sex?
      like: sexual_activity
    sexual_infections:
      ask: Have you had a sexually transmitted infection? | Have you ever been tested for STIs? | Have you got any STDs?
      normal: I've never had one.
    wishes:
      ask: Have you thought about what care you would want if you got very ill? | Do you have an advance directive?
      normal: I'd want you to do whatever is needed.
