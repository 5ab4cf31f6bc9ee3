variants:
  A:
    culprit: operator
    method: blow
    motive: false_name
    ending:
      - say: >-
          You play the tape in the galley. The toast, far off. The wristwatch, close. No breath. Larsen was dead
          at nine, and by nine only one chair had been empty. Sinclair listens with her eyes shut. One minute
          on my own, she says, and I'd have wiped it. I never got the minute.
        note: Larsen was dead by nine, so she died in the first watch, which was Sinclair's.
      - say: >-
          Beth Sinclair died when she was two, she says. I got her off a headstone. The person I was before, there's
          a man still looking for her. Ingrid had the registrar's letter. She said we'd tell head office together.
          She didn't understand that it'd be written down somewhere. She turned to the bench, and there was a
          core lying on it.
        note: >-
          Sinclair lives under a dead child's name, and struck Larsen with an ice core to keep it from being reported.
      - say: >-
          She closed the hood, and was back in her seat to raise a glass to the voice she had edited herself.
          The wires in the ceiling looked like loneliness. They were a sentry. Every night for five months she
          had listened to every room upstairs, for one word. Her own name.
        note: >-
          The recorded toast was Sinclair's alibi, and she had tapped the intercoms to hear whether anyone knew
          her real name.
      - say: >-
          The others did the rest for her, without knowing. Romero spent his hour with his tomatoes, whose lamps
          dipped the lights. Kowalski spent his inventing weather, and his timer sent up the balloon. Patel sat
          in the sick bay learning an eye chart, and in the morning certified what she could not see. Three ticks,
          for a dead woman.
        note: >-
          Romero's lamps, Kowalski's timer and Patel's failing eyes hid the death, and all three ticked the log
          without going down.
      - say: >-
          The unsigned tip was a crank's lucky guess. Without Larsen, head office would have dropped it. Sinclair
          thought the proof was buried outside, and stole the map so that nobody would dig. It was in the piano
          all along. Kowalski once begged on his knees to play it, and Larsen could not tell him why not. She had
          hidden the key only from her own soft heart.
        note: >-
          Only Larsen knew Sinclair's secret; Sinclair believed the proof was buried outside and stole the map,
          but it was in the piano.
      - say: >-
          Patel could not tell blue from green on the day Oliver fell, and it has haunted her since. But
          she cut nothing, and nor did anyone. Larsen dug until she was sure. It was a true accident.
        note: Patel's colour blindness had no part in Oliver's death, which was a true accident.
      - say: >-
          The report needs a name. You ask her for it. She has not said it aloud in nineteen years, and it takes
          her two tries. Then she shows you how to work the radio, and which switch to hold, and goes to stand
          where she cannot hear.
        note: Sinclair gives you her real name, and shows you how to send the report.
  B:
    culprit: mechanic
    method: strangling
    motive: theft
    ending:
      - say: >-
          At nine Larsen was alive, and heckling her own toast. At ten the horn sounded over her head for half
          an hour. Between the two, one chair was empty. Romero wipes his hands on a rag, finger by finger, though
          they are clean.
        note: Larsen was alive at nine and dead at ten, so she died in the second watch, which was Romero's.
      - say: >-
          Ten acres, he says. With a river. I hid the stone under the tomatoes, because nobody knew about the
          tomatoes. But she knew. She came to choose one, and she put her finger in the soil to see if I was watering.
          Last night I went to ask for it back. She said no, Diego, so gently. She had the scarf on. I have very
          strong hands.
        note: >-
          Romero stole the meteorite to buy land, and strangled Larsen with her scarf when she would not give
          it back.
      - say: >-
          He closed the hood, hung up the scarf, and was carving lamb when his lamps came on. There goes Ingrid's
          saw, said someone. It was a good alibi, if he could have got back to that printer. But every night for
          weeks she had stopped that horn for him and said nothing. The first time her kindness failed, it gave
          the hour of her death.
        note: >-
          Romero's lamps passed for the saw, but the horn that Larsen had always silenced for him went unanswered
          and fixed the hour.
      - say: >-
          Nobody else went down. Sinclair, who had recorded the toast, spent her hour with her stolen voices.
          Kowalski invented weather, and let his timer launch the balloon. Patel hid her eyes in the sick bay,
          and in the morning wrote cold, because it was the likeliest word. Each ticked the box.
        note: >-
          Sinclair's recording, Kowalski's timer and Patel's failing eyes confused the hour, and all three ticked
          the log without going down.
      - say: >-
          Larsen alone knew who took the stone, and after midwinter she would say. Romero thought the proof was
          buried outside, and stole the map so that nobody would dig. It was in the piano all along. Kowalski once
          begged on his knees to play it, and Larsen could not tell him why not. She had hidden the key only from
          her own soft heart.
        note: >-
          Only Larsen knew Romero's secret; Romero believed the proof was buried outside and stole the map, but it
          was in the piano.
      - say: >-
          Patel could not tell blue from green on the day Oliver fell, and it has haunted her since. But
          she cut nothing, and nor did anyone. Larsen dug until she was sure. It was a true accident.
        note: Patel's colour blindness had no part in Oliver's death, which was a true accident.
      - say: >-
          You cannot lock him up. The generator needs him every four hours until November. So he comes and goes,
          and keeps you all alive, and nobody speaks to him. The tomato with her name on it stays on the stem
          until it falls.
        note: Romero must keep the generator running until the plane comes, and nobody picks Larsen's tomato.
  C:
    culprit: weatherman
    method: strangling
    motive: false_name
    ending:
      - say: >-
          At ten Larsen stopped the horn in nine seconds. At eleven she lay under the skylight, and never moved
          again. You put the photograph on the table, in front of the man whose hour that was. Kowalski had not
          dared to open it. Now he looks. It is the only true observation I have made since April, he says.
        note: >-
          Larsen was alive at ten and dead at eleven, so she died in the third watch, which was Kowalski's.
      - say: >-
          Felix Kowalski lived two years, he says. I have given him forty more, and a doctorate. I was a clerk
          who owed money to the wrong people. I learned the clouds from a book. Ingrid had the letter from the
          registrar. She said, after midwinter, you must be yourself. She said it with her back to me. The scarf
          was hanging down.
        note: >-
          Kowalski lives under a dead child's name, and strangled Larsen with her scarf before she could expose
          him.
      - say: >-
          He closed the hood and came up to tell the table, twice, that Ingrid would be launching the balloon.
          The timer did it, as it did every night. The weather sheets passed for a frightened man's one deception.
          They were only the latest pages. He had been filling himself in ahead of time for years.
        note: >-
          Kowalski used his timed balloon as an alibi, and the invented weather was only the latest part of an
          invented life.
      - say: >-
          The other ticks were merely false. Sinclair recorded the toast, and spent her watch listening to other
          people's evenings. Romero spent his with the tomatoes whose lamps passed for the saw. Patel had the
          last hour, and could not face the tunnel with her eyes. Nor could she see, next morning, what she was
          signing.
        note: >-
          Sinclair's recording and Romero's lamps hid smaller secrets, Patel could not see the body, and none
          of the three went down.
      - say: >-
          The unsigned tip was a crank's lucky guess. Without Larsen, head office would have dropped it. Kowalski
          thought the proof was buried outside, and stole the map so that nobody would dig. It was in the piano
          all along. Kowalski once begged on his knees to play it, and Larsen could not tell him why not. She had
          hidden the key only from her own soft heart.
        note: >-
          Only Larsen knew Kowalski's secret; Kowalski believed the proof was buried outside and stole the map,
          but it was in the piano.
      - say: >-
          Patel could not tell blue from green on the day Oliver fell, and it has haunted her since. But
          she cut nothing, and nor did anyone. Larsen dug until she was sure. It was a true accident.
        note: Patel's colour blindness had no part in Oliver's death, which was a true accident.
      - say: >-
          That night you find the front door open. He is standing on the step in his dusty boots, holding the
          rail, looking up. Wind, south, he says, without turning. Eleven knots. No cloud. Please write it down.
          Then he comes in, and gives you the laces.
        note: Kowalski steps outside at last, makes one true observation, and gives himself up.
  D:
    culprit: doctor
    method: blow
    motive: theft
    ending:
      - say: >-
          The toast was Sinclair's recording. The saw was Romero's tomato lamps. The balloon was Kowalski's timer.
          Three signs of life, all false, and behind every one of them Larsen was alive. There she is at eleven,
          waving. After that only one chair was empty. Describe it to me, says Patel. Is she smiling? You tell
          her yes.
        note: >-
          All three signs of life were false, yet Larsen was alive at eleven, so she died in the last watch, which
          was Patel's.
      - say: >-
          There is a clinic in Zurich, she says. They can save what is left, if I come by Christmas, with the
          price of a house. So I took the stone. Ingrid found it in my bag, while she was quietly sorting my socks
          into pairs. She would hide my eyes from head office, she said, but not that. I went down to beg.
        note: >-
          Patel stole the meteorite to pay for treatment for her eyes, and Larsen found it and would not cover
          for her.
      - say: >-
          She followed the tunnel by its handrail. She could not see Larsen's face, and thinks that if she had,
          she would have stopped. She saw the edge of a shape, and the gleam of a core. She said she never examined
          the body because she could not see. She was also the one person who had no need to look.
        note: >-
          Patel struck Larsen with an ice core and closed the hood, and her false certificate came from knowledge
          as much as blindness.
      - say: >-
          Three watches had gone by before hers. Sinclair spent one with her tapes, Romero one with his plants,
          Kowalski one with next week's weather. Each ticked the box, and each has been sick with guilt since
          morning. They had all been right, by accident. All was well.
        note: The other three ticked the log without going down, and happened to be right that all was well.
      - say: >-
          Larsen alone knew who took the stone, and after midwinter she would say. Patel thought the proof was
          buried outside, and stole the map so that nobody would dig. It was in the piano all along. Kowalski once
          begged on his knees to play it, and Larsen could not tell him why not. She had hidden the key only from
          her own soft heart.
        note: >-
          Only Larsen knew Patel's secret; Patel believed the proof was buried outside and stole the map, but it
          was in the piano.
      - say: >-
          Patel could not tell blue from green on the day Oliver fell, and it has haunted her since. But
          she cut nothing, and nor did anyone. Larsen dug until she was sure. It was a true accident.
        note: Patel's colour blindness had no part in Oliver's death, which was a true accident.
      - say: >-
          She asks for a fresh certificate, and dictates. Depressed fracture, one blow, by another hand. You put
          her finger on the line, and she signs. The sun comes back in August. Everyone goes out to see it, and
          she asks nobody to tell her.
        note: Patel dictates a true certificate and signs it.
  E:
    culprit: weatherman
    method: blow
    motive: old_death
    ending:
      - say: >-
          Three minutes of tape, with a wristwatch on it and no breath. Her arm had already fallen where you found
          it. Larsen was dead before the toast, before the lights, before the balloon. She had less than one hour
          of that long evening, and it was the first. Kowalski drew the first. He has turned his chair to face
          the wall.
        note: Larsen was dead by nine, so she died in the first watch, which was Kowalski's.
      - say: >-
          We were all sliding, he says. I was tied to the blue. I calculated ten seconds, and I took out my knife.
          But the sledge had already jammed. We had stopped, and he was making a joke. Ingrid dug until she found
          the end. She wanted me to write to his mother. I said I could not. She said, then I will. I picked up
          the ice.
        note: >-
          Kowalski cut Oliver's rope in panic, and struck Larsen with an ice core when she said she would tell.
      - say: >-
          He let everyone think he was afraid of the sky. But from the front door, when there is a moon, you can
          see a black flag. The dusty boots, the invented weather, the hen that launches balloons. He built all
          of it so as never to stand on that step.
        note: >-
          Kowalski stopped going outside because the flag that marks Oliver's crevasse can be seen from the door.
      - say: >-
          He closed her hood and came back to the table. Nobody noticed anything. He has looked like that since
          April. At nine her voice wished him a happy midwinter, and he could not move, until he saw Sinclair
          mouthing the recording. At ten Romero's lamps passed for the saw. The other three each slipped off to
          a secret, and said she was fine. In the morning a doctor going blind found no wound.
        note: >-
          The recorded toast, the tomato lamps, three false ticks and Patel's failing eyes all covered for Kowalski,
          by pure chance.
      - say: >-
          Larsen alone knew who cut the rope, and after midwinter she would say. Kowalski thought the proof was
          buried outside, and stole the map so that nobody would dig. It was in the piano all along. Kowalski once
          begged on his knees to play it, and Larsen could not tell him why not. She had hidden the key only from
          her own soft heart.
        note: >-
          Only Larsen knew Kowalski's secret; Kowalski believed the proof was buried outside and stole the map,
          but it was in the piano.
      - say: >-
          Patel could not tell blue from green on the day Oliver fell. When somebody shouted to cut the green, she
          knew that she could not choose, and she cut nothing. The one who cut the blue could see it perfectly
          well.
        note: Patel could not tell the two ropes apart, and so she cut neither.
      - say: >-
          Everybody helped me, he says. It was horrible. He asks for paper. It takes him until August, and it
          is four lines long, and it begins, dear Mrs Hart, the rope was good.
        note: Kowalski writes the truth to Oliver's mother.
  F:
    culprit: doctor
    method: push
    motive: old_death
    ending:
      - say: >-
          At nine Larsen was muttering into her headset. At ten the horn sounded, and she let it. The hour between
          belonged to Patel. You lay the blue rope in her hand. She runs her thumb across the end, once. Yes,
          she says. That is my work. I was always neat.
        note: Larsen was alive at nine and dead at ten, so she died in the second watch, which was Patel's.
      - say: >-
          There were two lines, she says. The sledge was dragging us in, and someone shouted, cut the green. I
          had known about my eyes for a month, and told nobody. I could have said, I cannot tell which. Four words.
          I was too proud, and I chose, and it was the blue. Then the sledge jammed by itself.
        note: Patel, hiding her failing sight, cut Oliver's rope in mistake for another.
      - say: >-
          Larsen found the end in May, and worked out who could have made that mistake. Patel looked like a woman
          hiding her blindness to keep her job. She was hiding the one fact that explained Oliver. Last night she
          climbed to the gantry by touch. Larsen said the family must be told, and turned back to the rack. Patel
          put out both hands.
        note: >-
          Patel hid her blindness because it explained Oliver's death, and pushed Larsen from the gantry to keep
          the family from being told.
      - say: >-
          She closed the hood, and in the morning wrote cold. The rest was luck. Sinclair had recorded the toast.
          Romero's tomato lamps passed for the saw. Kowalski's timer sent up the balloon. Each had an hour alone
          and a secret to spend it on, and each ticked the box without going down.
        note: >-
          Patel's false certificate was helped by the recorded toast, the tomato lamps, the timed balloon and
          three careless ticks.
      - say: >-
          Larsen alone knew who cut the rope, and after midwinter she would say. Patel thought the proof was
          buried outside, and stole the map so that nobody would dig. It was in the piano all along. Kowalski once
          begged on his knees to play it, and Larsen could not tell him why not. She had hidden the key only from
          her own soft heart.
        note: >-
          Only Larsen knew Patel's secret; Patel believed the proof was buried outside and stole the map, but it
          was in the piano.
      - say: >-
          She is still the only doctor for eight hundred miles. In July, Romero opens his arm on a fan belt, and
          she talks you through the stitches. Is it deep, she asks. Is it clean? Tell me what you see. I cannot
          tell. She says it easily now.
        note: Patel remains the station's only doctor, and has learned to say that she cannot see.
  G:
    culprit: operator
    method: strangling
    motive: old_death
    ending:
      - say: >-
          At ten Larsen stopped the horn. At eleven the balloon looked down and saw her lying still. One chair
          was empty in between. Sinclair takes off her headphones, and winds the lead round them, and sets them
          down. You have never seen her ears before.
        note: >-
          Larsen was alive at ten and dead at eleven, so she died in the third watch, which was Sinclair's.
      - say: >-
          He was in my earpiece, she says. No rush, Beth. I was tied to the blue, going over the edge on my stomach,
          so I cut it. Then the sledge jammed, and we'd all have been fine. I heard him all the way down. Ingrid
          dug up the end and showed me. She gave me till after midwinter. I really thought I could talk her round.
        note: Sinclair cut Oliver's rope to save herself, and Larsen had found the cut end.
      - say: >-
          At ten she climbed to her ceiling and played the new tape. Happy midwinter, Beth. I know you listen.
          I know all about it. It could have been a lonely woman being forgiven for eavesdropping. Sinclair heard
          a mind made up. She went down the tunnel, took the scarf by both ends, and held on. Then she closed
          the hood.
        note: >-
          Sinclair took Larsen's kind message on the tape for a final refusal, and strangled her with her scarf.
      - say: >-
          The toast she had recorded proved nothing, nor did Romero's tomato lamps. It was Kowalski's timer that
          covered her, sending up a balloon for a dead woman. He had spent his watch inventing weather, Patel
          hers with an eye chart, Romero his with the plants. All three ticked. And the doctor could not see what
          she certified.
        note: >-
          Kowalski's timed balloon covered for Sinclair, the others ticked the log without going down, and Patel
          could not see the body.
      - say: >-
          Larsen alone knew who cut the rope, and after midwinter she would say. Sinclair thought the proof was
          buried outside, and stole the map so that nobody would dig. It was in the piano all along. Kowalski once
          begged on his knees to play it, and Larsen could not tell him why not. She had hidden the key only from
          her own soft heart.
        note: >-
          Only Larsen knew Sinclair's secret; Sinclair believed the proof was buried outside and stole the map,
          but it was in the piano.
      - say: >-
          Patel could not tell blue from green on the day Oliver fell. When somebody shouted to cut the green, she
          knew that she could not choose, and she cut nothing. The one who cut the blue could see it perfectly
          well.
        note: Patel could not tell the two ropes apart, and so she cut neither.
      - say: >-
          She asks to hear it once more. Larsen's voice fills the galley, soft and amused. Sinclair has spent
          her life telling one tone of voice from another. You watch her hear it properly. Oh, she says. Oh, she
          only meant the tapes.
        note: Hearing the tape again, Sinclair understands that Larsen was only forgiving her for listening.
  H:
    culprit: mechanic
    method: push
    motive: false_name
    ending:
      - say: >-
          The toast was Sinclair's recording, the saw was a row of lamps, the balloon was Kowalski's timer. With
          every sign of life gone, it could have been anyone's hour. But there is Larsen at eleven, waving at
          the sky. After that, one chair was empty. Romero studies the photograph. A camera on the balloon, he
          says. That I did not build.
        note: >-
          All three signs of life were false, yet Larsen was alive at eleven, so she died in the last watch, which
          was Romero's.
      - say: >-
          Diego Romero is a baby in a cemetery, he says. I was a mechanic for a bus company. I signed for some
          brakes I did not look at. Thirty one people. So I came where there are no roads. Six winters she trusted
          me, and then the registrar writes. I went up on the gantry to ask for one more. She said, what is your
          name? And turned away to let me think.
        note: >-
          Romero took a dead child's name to escape a fatal bus crash, and Larsen had the registrar's proof.
      - say: >-
          He pushed, and climbed down, and closed her hood. Every sign of life pointed at the last watch, and
          his own printout would show her alive at ten. But the latch on Kowalski's timer was his. He knew you
          would find that hen, and stop believing in the balloon, and then Sinclair's hour would look as black
          as his. He had only to wait for you to be clever.
        note: >-
          Romero pushed Larsen from the gantry, and counted on your exposing Kowalski's timer, which would leave
          Sinclair's hour as doubtful as his own.
      - say: >-
          It nearly served, but he knew nothing of the camera. Kowalski had spent his watch inventing weather,
          Patel hers hiding her eyes, Sinclair hers with her tapes. All three had ticked without going down, and
          all three looked like murderers. The doctor could not see the broken neck. But Larsen had looked up,
          as she did every night, to wave a frightened man's balloon goodbye.
        note: >-
          The other three ticked the log falsely and Patel missed the injuries, but Larsen's wave at the balloon
          fixed the hour.
      - say: >-
          The unsigned tip was a crank's lucky guess. Without Larsen, head office would have dropped it. Romero
          thought the proof was buried outside, and stole the map so that nobody would dig. It was in the piano
          all along. Kowalski once begged on his knees to play it, and Larsen could not tell him why not. She had
          hidden the key only from her own soft heart.
        note: >-
          Only Larsen knew Romero's secret; Romero believed the proof was buried outside and stole the map, but it
          was in the piano.
      - say: >-
          Patel could not tell blue from green on the day Oliver fell, and it has haunted her since. But
          she cut nothing, and nor did anyone. Larsen dug until she was sure. It was a true accident.
        note: Patel's colour blindness had no part in Oliver's death, which was a true accident.
      - say: >-
          He spends the months until the plane teaching you the generator. Every valve, every noise. He makes
          you look at each part before you sign for it. On the last day he tells you his name. It is the answer
          to her question, he says. I had it ready. I was only slow.
        note: Romero teaches you to run the generator, and at last tells you his real name.
