# Mrs Oda, the tofu maker: loud, busy, and on Hasegawa's side. She shouts from next door.
clues:
  tofu_maker_recalls:
    when: [ask tofu_maker about what_noticed, show owner_admits to tofu_maker]
    needs: owner_admits
    too_soon: >-
      No stranger's come by, and I heard nothing from your house till the door went. As for my own shop, I gave a
      neighbour my word. If he has something to tell you, he can tell it first.
    label: Mrs Oda's account of his arrival
    versions:
      came_rusty:
        in: [A]
        finds: palms
        time: "01:30"
        say: >-
          Only Hasegawa. He was on time, and he worked like an ox. Went straight to the tap, without being told for
          once, and scrubbed till I called him. I wish they were all so clean.
        note: >-
          Mrs Oda praises Hasegawa for scrubbing his palms, unasked, when he reached the tofu shop at half past one.
        where: {owner: the tofu shop}
      came_stained:
        in: [B]
        finds: cuff
        time: "01:30"
        say: >-
          Only Hasegawa. He was on time, and he worked like an ox. I had him roll his sleeves, that's all. He's
          generally so particular about his cuffs.
        note: Mrs Oda had Hasegawa roll up a cuff when he reached the tofu shop at half past one.
        where: {owner: the tofu shop}
      came_as_usual:
        in: [C, D, E, F]
        time: "01:30"
        say: >-
          Only Hasegawa. He was on time, and he worked like an ox. He was very low, that's all. Asked me for a
          second hour, and forgot to take his bean curd home.
        note: >-
          Mrs Oda says Hasegawa was low when he reached the tofu shop at half past one, and asked for more work.
        where: {owner: the tofu shop}
    aloud: [how did he seem, how did he look, how was he, how did Hasegawa seem, how did Hasegawa look, anything
      odd, anything strange, anything unusual, anything different, hands, sleeves, seem, odd, strange, unusual,
      behave, upset, nervous]
  tofu_maker_vouches:
    when:
      - ask tofu_maker about owner
      - ask tofu_maker about boots
      - ask tofu_maker about alibi
    needs: owner_admits
    free: true
    time: "01:30 to 02:30"
    backs: owner_admits
    too_soon: >-
      I've been at my vats since one. Hasegawa's a good neighbour and an old friend, and his comings and goings are
      his own business. Those aren't my boots, I'll say that much.
    say: >-
      So he's told you. Good! Half past one to half past two, at my elbow. Before that I can't speak for him. Mind,
      I'd say anything for that man, and the police know it. But the clock stamps his time card, and he keeps that
      in his boot.
    note: >-
      Mrs Oda puts Hasegawa in her shop from half past one to half past two, but is partial, and says the time card
      in his boots is the proof.
    where: {owner: the tofu shop}
    aloud: [Hasegawa with you, Hasegawa come, Hasegawa came, Hasegawa work, Hasegawa visit]

answers:
  tofu_maker:
    did_you_do_it: Me? I've not left this copper since one. Look at the snow, you won't find my feet in it.
    why_lie: I don't lie. I keep my mouth shut, which is different, and only for friends.
    whom_suspect: One of those writing women. They keep unnatural hours.
    about_you: Forty years of tofu, and twelve of them a widow. Up at one, sold out by nine.
    small_talk: Warm as a dumpling, in here. You're the one standing in the snow!
    last_saw: The dead one, you mean? Weeks ago, getting out of a taxi. He looked at my shop as if it were spelled wrong.
    what_gain: Nothing! He ate half a block a week.
    victim:
      - The dead one? Thin man, good overcoat. Never bought so much as a fritter. I'm sorry, all the same.
      - after: owner_admits
        say: >-
          The dead one I knew only by his overcoat. If you mean Hasegawa, he was at my elbow from half past one to
          half past two, working hard.
    editor: The tired one? She buys one block and asks me to cut a small piece off it. Nice manners.
    novelist: I tried one of her books. Nobody in it had a job.
    snow: It's good for tofu and bad for trade.
    visitors: Nobody's been up this lane all night but you. I'd have seen them against the lamp.
    discovery: Hasegawa found him, I hear. I only got the crash.
    family: A dead husband and a son in the railways. I know nothing about the old man's.
    enemies: I wouldn't know. Nobody hates a man enough to come out in this.
    love: At this hour? Ask the novelist, she has the time for it.
    health: Thin as a noodle. I could have fixed that in a month.
    habits: I see the red light on the snow, the nights he stops late. That's all I know of it.
    finances: They've all got less than they let on, in that house. Except the dead one.
    foul_play: You're the doctor! I only know he didn't get it from my tofu.
    hour: How should I know? I heard the door go at twenty to three, and that's all.
    announcement: I'm not a member. Nobody tells me anything but how many blocks.
    club: Nine stools and no lunch trade. I don't know how he does it.
    firm: Books, isn't it? I wrap fritters in them.
    bookshop: From my shop I see the lane, your street door, and old Ishii's bookshop, chained up as usual.
    light: Mine's nailed to the ceiling. Hasegawa keeps a torch, try his kitchen.
    conversations: To my beans, mostly. Anyone else can tell you himself.
    body: I'll not look, thank you. I've food to handle.
    window: That's round the back. I face the lane.
    stairwell: I can see your street door from here, when the steam clears.
    lantern: It turns my snow pink. Thirty years I've asked him for a curtain.
    tofu_maker: Forty years of tofu. What you see is all there is!
    palms: Clean hands are no crime! Go and look at them, if you must.
    cuff: A splash of something. I didn't study it, I just didn't want it in the curd.
