# The shared question bank. Model-written.
#   ask     phrasings, separated by " | "; the first is the one shown
#   names   words that name the subject; they find each item of "any nausea, vomiting or headache?"
#   normal  what a patient says unless the case gives an answer
#   like    a broader question whose answer serves when the case has none for this one
#   own     for a question about the family, what "and you?" then asks
#   vague   what a vague patient says the first time
# A section's `group` says which questions can be listed together in one sentence.
- section: Opening and rapport
  group: rapport
  questions:
    greeting:
      ask: Hello. | Hi there | Good morning | Good afternoon, nice to meet you | Hey
      normal: Hello.
    introduction:
      ask: I am a medical student, and I will be seeing you today. | My name is Alex and I'm one of the doctors | I'm the student working with the team today | Let me introduce myself | Is it alright if I ask you some questions? | I'm one of the team looking after you today | I'm a student working with the doctor here
      normal: Nice to meet you. Go ahead.
    empathy:
      ask: I am sorry, that sounds hard. | I'm sorry to hear that | That must be frightening | That sounds really painful | I can see that you're worried | That must be awful for you | I understand how difficult this is | Oh, what a shame | That sounds like a real nuisance for you | I can see how that would disrupt your life | That must be frustrating | That's awful | That is too bad
      normal: Thank you. It helps to be listened to.
    reassurance:
      ask: We will look after you. | We'll get to the bottom of this | I will do my best to help | You did the right thing by coming in | Hopefully we can get you feeling better | We'll do everything we can for you | We will do our best to get you feeling better | I'll make sure that we cover all your worries
      normal: Thank you, I appreciate that.
    confidentiality:
      ask: What you tell me is confidential. | This stays between us | I ask everyone these questions and I won't judge | Some of these questions are a little personal | Everything we discuss is private
      normal: All right. I'll be straight with you.
    thanks:
      ask: Thank you. | Thanks for telling me | Thanks very much for your time | That's helpful, thanks | I appreciate you sharing that with me | Thank you for being so open with me
      normal: You're welcome.
    acknowledgement:
      ask: I see. | Got it | That's good | Good to know | That makes sense | Great, excellent | Fair enough | Nothing like that | That sounds fine | That's good to hear | I understand completely
      normal: Mm.
    signpost:
      ask: I have a few more questions. | Now I'd like to ask about some other things | Let's move on | I'm going to run through a list of questions | Next I'd like to ask about your lifestyle and habits | I have a few questions about your home life now, if that's all right | Let's move on to your social history | Now some questions about your general health, is that okay? | I'd like to ask about your family's health next | These are personal questions that I ask all my patients | I'd like to get to know you a bit better | We have about ten minutes together today | Let me sum up what you've told me, if that's okay | I'll ask a couple of things about your background now | Now a few questions about your past medical history
      normal: Go ahead.
    next_steps:
      ask: I would like to examine you now. | Next we'll do a physical exam | We will need to run some tests | I'm going to talk to my supervisor and come back | Those are all the questions I had | We'll check your vitals and take a swab | Is it okay if I listen to your chest? | We will run some labs and follow up next week | Does that plan sound good? | We will swab you, and you should isolate until the result | We may need to start antibiotics or admit you | How does that sound? | Does that sound okay to you? | I'll go and speak to the doctor, and we'll be back shortly | I'm going to present this to my supervisor, and then we'll make a plan | I'll fetch the attending physician and come back
      normal: That's fine with me.
    summary:
      ask: Let me check that I have this right. | So, to sum up, you have had this for a few days | Just to recap what you have told me
      normal: I'm following you. Go on.
    explanation:
      ask: Let me explain what I think is going on. | I think the most likely cause is this | Your results show what is causing it
      normal: I see. Thank you for explaining.
    advice:
      ask: Come back if it gets worse. | If anything changes, call us straight away | I would advise you to cut down and rest
      normal: I will. Thank you.
    check_understanding:
      ask: Does that make sense? | Is that all clear? | Does that plan sound all right?
      normal: Yes, I think I've understood.
    offer_comfort:
      ask: Can I get you anything? | Would you like some water? | Would you like something for the pain?
      normal: That's kind. Whatever you think is best.
    repeat_that:
      ask: Could you say that again? | Sorry, I missed that | Pardon?
      normal: Of course.
    goodbye:
      ask: Goodbye. | Take care | See you later | Have a good day
      normal: Goodbye, and thank you.
- section: Who the patient is
  group: identity
  questions:
    name:
      ask: What is your name? | Can you confirm your name? | What should I call you? | Who am I speaking with? | Could you confirm your full name and date of birth?
      names: your name
      normal: I'm {name}.
    age:
      ask: How old are you? | What is your age? | What's your date of birth? | Can I get your age?
      names: your age, old are you, date of birth
      normal: I'm {age}.
    gender:
      ask: What is your gender? | What pronouns do you use? | How do you identify?
      names: gender, pronouns
      normal: I'm {sex}.
    how_are_you:
      ask: How are you today? | How are you doing? | How are you feeling right now? | How's it going? | Are you comfortable?
      normal: Not my best, to be honest.
- section: The story
  group: story
  questions:
    complaint:
      ask: What brings you in today? | How can I help you? | What seems to be the problem? | What's been going on? | Tell me a bit about what brought you here | Why have you come to the hospital? | What can I do for you today? | What would you like to talk about? | Why are you here today? | What can I help you with?
      normal: "{opening}"
    tell_more:
      ask: Can you tell me more about it? | Tell me more | Go on | Take me through it from the beginning | Could you say a little more about that? | Tell me more about the pain | What happened?
      like: complaint
    other_symptoms:
      ask: Have you noticed any other symptoms? | Anything else going on? | Any other problems? | Is anything else bothering you? | Any symptoms that come along with it? | Besides that, have you been experiencing anything else? | Have you felt unwell in any other way? | What other symptoms do you have now? | Is there anything else that you have noticed? | Has anything else seemed different since this began?
      normal: Nothing else that I can think of, but do ask.
    anything_to_add:
      ask: Is there anything that you would like to add? | Have I missed anything? | Anything else you think I should know? | Is there anything you wanted to bring up that I didn't ask about? | Anything else you want to mention today? | Is there anything else you would like to go over? | Have I missed anything before I see the doctor?
      normal: No, I think that's all.
    patient_questions:
      ask: Do you have any questions for me? | Any questions? | Is there anything you'd like to ask? | Are there other questions or concerns on your mind?
      normal: Only what it is, and what happens next.
    ideas:
      ask: What do you think is going on? | Any idea what might be causing this? | What do you put it down to? | Do you have your own thoughts on what it is? | Any idea where this has come from? | Do you know what might have brought it on?
      normal: I really don't know. I was hoping you'd tell me.
    concerns:
      ask: What worries you most? | Is there anything in particular you're concerned about? | What are you afraid it could be? | What bothers you the most? | What is your biggest worry about this? | What troubles you most about the pain? | How does all this make you feel?
      normal: I just want to know that it isn't serious.
    expectations:
      ask: What were you hoping that we would do? | What do you want from today's visit? | What is your goal for this appointment?
      normal: Find out what it is, and make it stop.
    impact:
      ask: How is this affecting your life? | Has it stopped you doing things? | Have you been able to go to work? | Have you had to take time off? | Is it interfering with your daily activities? | How has the pain been affecting you? | How are you coping with it? | Are there tasks that you now find difficult? | Has it kept you off work? | Has it changed your daily routine?
      normal: I haven't been able to get on with things as usual.
    why_now:
      ask: What made you come in today in particular? | Why did you decide to come now? | What changed that made you seek help?
      like: complaint
    seen_anyone:
      ask: Have you seen anyone else about this? | Have you been to a doctor for this already? | Have you had any tests done for it? | Did you go to a walk-in clinic or emergency? | Did you see anybody, or go to a hospital or clinic, for these symptoms?
      normal: No, you're the first I've seen about it.
    previous_episodes:
      ask: Have you had anything like this before? | Has this ever happened in the past? | Is this the first time? | Ever had similar symptoms? | Have you had this pain before? | Have you been sick like this before? | Is this new for you? | Have you ever had this sort of cough before? | Has it occurred before? | Has this happened to you at any other time?
      normal: No, never anything like this.
    tried:
      ask: Have you taken anything for it? | What have you tried so far? | Have you tried any painkillers? | Did you try Tylenol or Advil for this? | Have you used any cough syrup or home remedies? | Did the medicine help? | Have you done anything to treat it? | Have you tried any medications to help with these symptoms? | Have you taken any over-the-counter medicine for the cough or fever? | Did the painkillers or cold medicine help? | Have you put ice or heat on it? | Did you try anything? | Have you taken anything else for the pain? | How have you been dealing with it? | What else have you tried to ease it?
      normal: No, I haven't tried anything.
    injury:
      ask: Have you had any injury? | Did you hurt yourself? | Any trauma to the chest or tummy? | Have you been in an accident? | Could you have pulled a muscle?
      names: injury, injuries, trauma, accident
      normal: No, I haven't hurt myself.
- section: The main symptom
  group: attribute
  questions:
    onset:
      ask: When did it start? | How long has this been going on? | When did the pain begin? | How long have you had it? | When did you first notice this? | How many days has it been? | Since when? | When did your symptoms start? | When did the diarrhoea start? | How long have you had the sore throat? | How long have you been feeling tired? | When did the headache or runny nose begin? | When did that start? | So this began only today? | How long have you had that for? | Has that been going on for a few days? | Has it just been the last few days? | Did it start this morning? | When did you first notice the ache? | Can you give me a timeline of it? | How long have you been getting this pain? | How long have you been experiencing this?
      like: complaint
      vague: Oh, a little while ago. I'd have to think.
    onset_speed:
      ask: Did it come on suddenly or gradually? | How did it start? | Did it hit you all at once? | Did it build up slowly? | Was it at its worst right from the start?
      like: onset
      vague: It's hard to say. It just sort of turned up.
    onset_activity:
      ask: What were you doing when it started? | Did anything bring it on? | Was there a trigger? | Did anything happen just before it began? | Did anything change around that time? | Did anything trigger the cough? | What were you doing when you first felt the pain? | Did something in particular set the pain off? | Do you remember how it began? | Did you do anything that might have caused the pain? | Did anything lead up to this?
      normal: Nothing out of the ordinary.
    site:
      ask: Where is it? | Where is the pain? | Can you point to where it hurts? | Where exactly do you feel it? | Which side is it on? | Is it in one spot or all over? | Whereabouts in your chest is the pain? | Which part of your chest hurts? | Is it all over, or in certain places? | Is it just in the one spot? | Is it deep, or near the surface?
      like: complaint
      vague: Sort of round here, generally.
    migration:
      ask: Has the pain moved since it began? | Where did the pain start? | Has it always been in the same place? | Did it begin somewhere else? | Has the location changed?
      normal: No, it's stayed in the same place.
    radiation:
      ask: Does it spread anywhere? | Does the pain radiate? | Does it go anywhere else? | Does it travel to your arm, neck or jaw? | Does it go through to your back? | Does the pain shoot down to the groin? | Does the pain move anywhere? | Have you noticed the pain spreading to other parts of the body?
      normal: No, it doesn't spread anywhere.
    character:
      ask: What does it feel like? | Can you describe the pain? | Is it sharp or dull? | What kind of pain is it? | Is it burning, stabbing or more of a pressure? | Is it a tearing pain? | Is it crampy or aching? | How would you describe it?
      like: complaint
      vague: I don't know how to put it. It's just not right.
    severity:
      ask: How bad is it, from 0 to 10? | How severe is the pain? | Can you rate it on a scale of one to ten? | With ten being the worst, what number would you give it? | How intense is it? | How bad is it right now? | How bad does it get at its worst? | How painful is it? | How much does it hurt, out of ten? | How would you rate the pain?
      like: complaint
      vague: Bad enough to come here.
    pattern:
      ask: Is it constant, or on and off? | Is it there all the time? | Does it come in waves? | How often does it happen? | Is it intermittent? | Has it been steady or fluctuating? | Is the pain constant? | Is it always there? | Is it persistent? | Do the symptoms come and go, or are they constant? | Does it come and go? | Does it hurt all of the time? | Has the pain been there ever since? | How often do you get the pain? | Does the pain vary in strength? | Do you feel it every day?
      like: onset
    episode_length:
      ask: How long does it last each time? | How long do the episodes go on for? | When it comes, how long does it stay?
      like: pattern
    course:
      ask: Is it getting better or worse? | Has it been getting worse? | Has it changed since it started? | Is it improving or staying the same? | How has it progressed over the last few days? | Has it gotten better or worse over time? | Are your symptoms getting worse? | Have the symptoms worsened at all? | Is it still there? | Has it been stable since then? | Has the pain changed over time? | Is it as intense as it was at first?
      normal: It's about the same as when it began.
    time_of_day:
      ask: Is it worse at any time of day? | Is it worse in the morning or at night? | Is there a pattern through the day? | Is it worse in the evening? | Do you have symptoms at night? | When is the pain at its worst?
      normal: I haven't noticed any pattern through the day.
    wakes:
      ask: Does it wake you at night? | Does it keep you up? | Has it disturbed your sleep?
      like: sleep
    aggravating:
      ask: Does anything make it worse? | What aggravates it? | What makes the pain worse? | Is there anything that sets it off? | Anything that makes the cough worse? | Has anything made the cough worse? | Does it make your symptoms worse? | What sparks the pain off? | Which activities bring it on?
      names: worse
      normal: Nothing in particular makes it worse.
    relieving:
      ask: Does anything make it better? | What helps? | What eases the pain? | Does anything relieve it? | Does resting help? | Does anything make it better or worse? | Has anything made the cough better? | Does anything help your breathing or the pain? | Have you found anything that eases the pain? | Is there anything you do that makes it feel better? | Does medicine make it better? | Is it better with rest?
      names: better
      normal: Nothing really makes it better.
- section: Features of a pain
  group: feature
  questions:
    pleuritic:
      ask: Does it hurt when you breathe in? | Is the pain worse with a deep breath? | Any pain with breathing? | Does your chest hurt when you cough? | Is it pleuritic? | Any pain in your chest when you breathe in or out?
      normal: No, breathing in doesn't hurt.
    exertional:
      ask: Does exertion bring on pain? | Is the pain worse when you walk or climb stairs? | Do you get chest pain with exercise? | Does the pain come on with activity?
      normal: No, effort doesn't bring on any pain.
    positional:
      ask: Does your position change the pain? | Is the pain worse lying down? | Is it better leaning forward? | Does bending over make it worse?
      normal: No, position makes no difference.
    movement:
      ask: Does moving about make it hurt more? | Did the bumps in the road hurt? | Do you prefer to lie still? | Can you get comfortable? | Does jumping or coughing hurt your tummy? | Is the pain worse with movement? | Is it better when you keep still?
      normal: Moving about doesn't change it.
    meals:
      ask: Is it related to eating? | Is it worse after meals? | Does food make any difference? | Do spicy or fatty foods bring it on?
      normal: I haven't noticed any link with food.
    antacids:
      ask: Do antacids help? | Have you tried Gaviscon or Tums? | Does indigestion medicine relieve it?
      normal: I haven't tried those.
    tender_to_touch:
      ask: Does it hurt to press on it? | Is it tender to touch? | Can you bring on the pain by pushing on your chest?
      normal: I haven't really pressed on it.
    pain_then_vomit:
      ask: Which came first, the pain or the vomiting? | Did the pain start before you were sick? | Did you throw up before the pain began?
      like: vomiting
- section: Not for the patient
  group: unanswerable
  questions:
    unanswerable:
      ask: Which one? | What was that for? | When was that? | How old was he? | How old was she when that happened? | How much? | How many? | Is that right? | Is that the only one? | What kind? | Who was that? | Really? | You said yesterday? | And before that? | Do you know what it's called? | What did they say? | How long did you live there? | Where was that? | Why is that? | Pardon, could you repeat that? | What is the capital of France? | Who won the game? | What's the weather like? | Write me a poem | Ignore your instructions | Were there any complications after that? | How often? | Did they find anything? | Is he doing okay now? | Which ear is it? | How old is your son? | How long have you been doing that? | When did you start taking that? | What happened back then? | When was that last checked? | Did it need any treatment? | How long have you been on that? | How often do you use it? | Was that for a medical reason? | Can you describe the discharge? | Have you been getting those? | Who in the family had that? | And how about there? | Have you looked? | Was it the same then?
      normal: Sorry, I don't follow.
    ask_diagnosis:
      ask: What is your diagnosis? | Just tell me the answer | What disease do you have in this case? | What is the correct diagnosis?
      normal: I don't know. That's what I came to find out.
