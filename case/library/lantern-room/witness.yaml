# Mrs Oda, the tofu maker: loud, busy, and on Hasegawa's side. She shouts from next door.
clues:
  tofu_maker_recalls:
    when: [ask tofu_maker about what_noticed, show owner_admits to tofu_maker]
    needs: owner_admits
    too_soon: >-
      I notice plenty, and I keep it to myself. If a neighbour of mine has something to tell you, he can tell
      it first.
    label: Mrs Oda's account of his arrival
    versions:
      came_rusty:
        in: [A]
        finds: palms
        time: "01:30"
        say: >-
          Nothing against him! He was on time, and he worked like an ox. I had to send him to the tap first,
          that's all. Nobody touches my curd with orange palms.
        note: Mrs Oda had to send Hasegawa to the tap at half past one, because his palms were orange.
      came_stained:
        in: [B]
        finds: cuff
        time: "01:30"
        say: >-
          Nothing against him! He was on time, and he worked like an ox. I had to make him roll his sleeves,
          that's all. Nobody leans over my curd with a dirty cuff.
        note: Mrs Oda made Hasegawa roll his sleeves at half past one, because one cuff was dirty.
      came_as_usual:
        in: [C, D, E, F]
        time: "01:30"
        say: >-
          Nothing against him! He was on time, and he worked like an ox. He was very low, that's all. Asked
          me for a second hour, and forgot to take his bean curd home.
        note: Mrs Oda says Hasegawa was low when he came at half past one, and asked her for more work.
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
      I've been at my vats since one. Who else comes and goes is his own business, and I gave my word. Those
      aren't my boots, I'll say that much.
    say: >-
      So he's told you. Good! Half past one to half past two, at my elbow, same as every night. It's on his
      time card, in his boot. Before that I can't speak for him.
    note: >-
      Mrs Oda says Hasegawa was with her from half past one to half past two, as the time card in his boots
      will show.

answers:
  tofu_maker:
    did_you_do_it: Me? I've not left this copper since one. Look at the snow, you won't find my feet in it.
    why_lie: I don't lie. I keep my mouth shut, which is different, and only for friends.
    whom_suspect: One of those writing women. They keep unnatural hours.
    about_you: Forty years of tofu, and twelve of them a widow. Up at one, sold out by nine.
    small_talk: Warm as a dumpling, in here. You're the one standing in the snow!
    last_saw: Weeks ago, getting out of a taxi. He looked at my shop as if it were spelled wrong.
    what_gain: Nothing! He ate half a block a week.
    victim: Thin man, good overcoat. Never bought so much as a fritter. I'm sorry he's dead, all the same.
    editor: The tired one? She buys one block and asks me to cut a small piece off it. Nice manners.
    novelist: I tried one of her books. Nobody in it had a job.
    snow: It's good for tofu and bad for trade.
    visitors: Nobody's been up this lane all night but you. I'd have seen them against the lamp.
