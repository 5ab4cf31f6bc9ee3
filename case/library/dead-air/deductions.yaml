#     watches                              died         who       how         why
# A   Sinclair, Romero, Kowalski, Patel    eight-nine   Sinclair  blow        false_name
# B                                        nine-ten     Romero    strangling  theft
# C                                        ten-eleven   Kowalski  strangling  false_name
# D                                        eleven on    Patel     blow        theft
# E   Kowalski, Patel, Sinclair, Romero    eight-nine   Kowalski  blow        old_death
# F                                        nine-ten     Patel     push        old_death
# G                                        ten-eleven   Sinclair  strangling  old_death
# H                                        eleven on    Romero    push        false_name

deductions:
  - from: [sinclair_first or sinclair_opening, dead_at_nine]
    proves: operator
    because: At nine her wristwatch already lay against her microphone, with no breath, and only Sinclair had left the table by then.
  - from: [sinclair_first, alive_at_nine]
    rules_out: operator
    because: Larsen was alive on the tape at nine, and the video shows that Sinclair never left the table after that.
  - from: [sinclair_first, dead_at_ten, body_opened]
    rules_out: [weatherman, doctor]
    because: At ten Larsen lay motionless under the horn, and she was never merely stunned, so she died before Kowalski or Patel had left the table.
  - from: [sinclair_first, alive_at_ten]
    rules_out: [operator, mechanic]
    because: Only Larsen could have stopped the horn at ten, and by then Sinclair and Romero were back at the table for good.
  - from: [sinclair_first, dead_at_eleven]
    rules_out: doctor
    because: The photograph shows Larsen at eleven lying just as you found her, before Patel had left the table.
  - from: [sinclair_first or patel_fourth, alive_at_eleven]
    proves: doctor
    because: The photograph shows Larsen alive at eleven, and only Patel left the table after that.

  - from: [kowalski_first or kowalski_opening, dead_at_nine]
    proves: weatherman
    because: At nine her wristwatch already lay against her microphone, with no breath, and only Kowalski had left the table by then.
  - from: [kowalski_first, alive_at_nine]
    rules_out: weatherman
    because: Larsen was alive on the tape at nine, and the video shows that Kowalski never left the table after that.
  - from: [kowalski_first, dead_at_ten, body_opened]
    rules_out: [operator, mechanic]
    because: At ten Larsen lay motionless under the horn, and she was never merely stunned, so she died before Sinclair or Romero had left the table.
  - from: [kowalski_first, alive_at_ten]
    rules_out: [weatherman, doctor]
    because: Only Larsen could have stopped the horn at ten, and by then Kowalski and Patel were back at the table for good.
  - from: [kowalski_first, dead_at_eleven]
    rules_out: mechanic
    because: The photograph shows Larsen at eleven lying just as you found her, before Romero had left the table.
  - from: [kowalski_first or romero_fourth, alive_at_eleven]
    proves: mechanic
    because: The photograph shows Larsen alive at eleven, and only Romero left the table after that.

  # Without the video, a suspect's own word is enough to place them in the fatal hour.
  - from: [romero_second, alive_at_nine, dead_at_ten, body_opened]
    proves: mechanic
    because: Larsen spoke at nine and lay motionless under the horn at ten, and Romero says that hour was his.
  - from: [patel_second, alive_at_nine, dead_at_ten, body_opened]
    proves: doctor
    because: Larsen spoke at nine and lay motionless under the horn at ten, and Patel says that hour was hers.
  - from: [kowalski_third, alive_at_ten, dead_at_eleven]
    proves: weatherman
    because: Larsen stopped the horn at ten and lay dead at eleven, and Kowalski says that hour was his.
  - from: [sinclair_third, alive_at_ten, dead_at_eleven]
    proves: operator
    because: Larsen stopped the horn at ten and lay dead at eleven, and Sinclair says that hour was hers.

  - from: skull_broken
    proves: blow
    because: Her only wound was a curved dent with bubbled ice in it, the shape and substance of an ice core.
  - from: neck_broken
    proves: push
    because: She broke her neck landing from a height, and the bruises of two hands were on her back.
  - from: throat_marked
    proves: strangling
    because: The band round her throat carried the herringbone pattern of her own scarf.

  - from: romero_tells_closing or noticeboard_seen
    rules_out: shutdown
    because: Larsen had fought the closing, and it was final whoever led, so her death could not stop it.
  - from: stone_inside
    proves: theft
    because: Larsen's only quarrel was over what she had locked in the piano and meant to report, which was the missing meteorite, packed for sale.
  - from: rope_inside
    proves: old_death
    because: Larsen's only quarrel was over what she had locked in the piano and meant to report, which was Oliver's rope, cut with a knife.
  - from: paper_inside
    proves: false_name
    because: Larsen's only quarrel was over what she had locked in the piano and meant to report, which was proof that someone lives under a dead child's name.

# Ten o'clock comes first because its answer says which of the other two hours is worth a question.
hints_lead: true
hints:
  - toward: vault_searched
    nudge: Begin where she ended.
    pointer: The ice vault is as you found it this morning.
  - toward: body_seen
    nudge: The doctor says there is not a mark on her.
    pointer: Larsen's body may not agree with the doctor.
  - toward: workshop_searched
    nudge: If the saw is broken, something else dipped the lights at ten.
    pointer: The station's power runs through Romero's workshop.
  - toward: romero_admits
    nudge: Start in the middle of the evening, with whatever really dipped the lights at ten.
    pointer: The saw has been broken since May, and Romero has a leaf to explain.
  - toward: garden_seen
    nudge: Romero was very anxious that you should look only once.
    pointer: There is more than tomato plants behind the workshop wall.
  - toward: printout_seen
    nudge: Something kept a record of the vault at ten.
    pointer: The alarm printout runs right up to last night.
  - toward: radio_room_searched
    nudge: Ten o'clock is settled, which leaves the toast and the balloon.
    pointer: Both the loudspeaker and the balloon are run from the radio room.
  - toward: script_seen
    needs: dead_at_ten
    nudge: Nothing moved under that horn at ten, which makes the voice at nine worth testing.
    pointer: Sinclair did not want you to read that script.
  - toward: sinclair_admits
    needs: dead_at_ten
    nudge: A live toast does not have a take four.
    pointer: The pencil on the script is Sinclair's.
  - toward: machine_seen
    needs: sinclair_admits
    nudge: Sinclair would rather you took her word about that machine.
    pointer: Her machine is in the radio room ceiling, and may do more than play.
  - toward: tape_heard
    needs: machine_seen
    nudge: Something was listening to the vault at nine.
    pointer: The vault tape has three minutes from Larsen's own headset.
  - toward: timer_seen
    needs: alive_at_ten
    nudge: Somebody stopped that horn at ten, which makes the balloon at eleven worth testing.
    pointer: Kowalski did not want you to see that timer.
  - toward: kowalski_admits
    needs: alive_at_ten
    nudge: A balloon may not need a hand to launch it.
    pointer: Kowalski has a timer wired to the balloon shed.
  - toward: photograph_seen
    needs: kowalski_admits
    nudge: Something looked down on the vault at eleven.
    pointer: Last night's balloon photograph has not been opened.
  - toward: sinclair_alibi or kowalski_alibi or patel_alibi or romero_alibi
    nudge: An hour is no use until you know whose hour it was.
    pointer: Any one alibi will lead you to the order of all four watches.
  - toward: video_seen
    nudge: One witness sat on the fridge all evening.
    pointer: The dinner video shows who left the table, and when.
  - toward: sick_bay_searched
    nudge: You have the hour, but not yet what was done in it.
    pointer: Patel wrote her verdict in the sick bay.
  - toward: patel_admits
    nudge: Someone has certified a body without looking at it.
    pointer: Larsen's hood was never opened, and Patel's writing misses every line of the certificate.
  - toward: body_opened
    nudge: The hood can be opened now.
    pointer: Warm cloths will show what the body has been hiding.
  - toward: diary_seen
    nudge: Whoever took the map left something better behind.
    pointer: Larsen wrote in her diary yesterday.
  - toward: patel_on_diary or kowalski_on_diary or romero_on_diary or sinclair_on_diary
    nudge: Larsen left something behind, and wrote down where.
    pointer: Any of the four can say what the diary means by her usual year.
  - toward: tube_seen
    nudge: Her usual year is waiting in the vault.
    pointer: The tube for nineteen seventy has no ice in it.
  - toward: romero_on_key or kowalski_on_key
    nudge: A handmade key has a maker.
    pointer: Romero cut that key, so he knows what it opens.
  - toward: piano_opened
    nudge: You have the key, and now the lock.
    pointer: The piano has been shut since May.
