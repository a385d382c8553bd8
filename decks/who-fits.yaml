# The trait game's starter deck. The traits are model-written.
format: 1
game: traits
id: who-fits
title: Who Fits?
theme: who-fits-files/look.yaml
version: "1.0"
authors: [the deckkit project (model-written)]
licence: MIT
catchphrase: I know just the one!
cards:
  - red: Wears a cape
    id: PWSPH3
  - red: Often seen in a hat
    id: NAPRJB
  - red: Has dark hair
    facet: hair
    id: OONGUJ
  - red: Has a beard
    id: KFK2GV
  - red: Wears something red
    id: YIFGVC
  - red: Has a great smile
    id: HD3GZ6
  - red: Usually wears boots
    id: T2DAJX
  - red: Easy to dress up as
    id: NGGBJJ
  - red: Under 30
    facet: generation
    id: SFH3ZZ
  - red: Brave
    id: G3JFA5
  - red: Stubborn as a mule
    id: ZV76UM
  - red: Loves the spotlight
    facet: spotlight
    id: J3YRCB
  - red: Has a heart of gold
    id: "3WXZVA"
  - red: Has a quick temper
    facet: temper
    id: FNSGMH
  - red: Doesn’t say much
    facet: talk
    id: "52WRV6"
  - red: Never gives up
    id: ZIK2A7
  - red: Has saved a life
    id: HZLHY4
  - red: Has won a fight
    id: GC632Q
  - red: Has broken the rules
    id: ZRL75Y
  - red: Has worn a disguise
    id: G757XH
  - red: Has been on a long journey
    id: DOXP3Q
  - red: Has made a big mistake
    id: OLVEGV
  - red: Can fly
    id: "7LROK6"
  - red: Can carry a tune
    id: YJJW27
  - red: Stronger than you
    id: OHKLLP
  - red: Good with animals
    id: GIHJK6
  - red: Has a sidekick
    id: PP27WG
  - red: Has a brother or sister
    facet: siblings
    id: ZBPPGP
  - red: Has a sworn enemy
    id: DMUUP2
  - red: Is married
    facet: marriage
    id: SQEOUG
  - red: Leads a team
    id: H5IGPK
  - red: Very rich
    facet: money
    id: Q6JZZG
  - red: Lives in a big city
    facet: home
    id: "2CK5NR"
  - red: Appears in a film
    id: NT2AHH
  - red: Has a nickname
    id: EPU7NY
  - red: Not human
    facet: species
    id: BXYECQ
  - red: Hard to fool
    facet: fooling
    id: ZYTWOJ
  - red: On the side of good
    facet: side
    id: "5OBWZO"
  - red: Would survive on a desert island
    id: "6NBK4T"
  - red: Would make a terrible babysitter
    id: X7E2PI

  - blue: Wears glasses
    id: LFOJL4
  - blue: Often dressed in black
    id: LRXQCI
  - blue: Has fair hair
    facet: hair
    id: "7URVQS"
  - blue: Always well dressed
    facet: dress
    id: CUUZCN
  - blue: Taller than you
    facet: height
    id: FVVTK2
  - blue: Has a voice you’d know anywhere
    id: L3AA3M
  - blue: A grown-up
    facet: adulthood
    id: ZXIUVH
  - blue: Over 70
    facet: [age, generation]
    id: "3KYK3U"
  - blue: Very clever
    id: ZPLZVJ
  - blue: Keeps calm in a crisis
    facet: crisis
    id: GDCF3Y
  - blue: A bit of a show-off
    facet: modesty
    id: OVE2WM
  - blue: Asks a lot of questions
    id: IBEQRE
  - blue: Has lovely manners
    id: "3JL4CE"
  - blue: Works hard
    facet: effort
    id: ZC4O7K
  - blue: A little eccentric
    id: "4HYD43"
  - blue: Likes to be in charge
    id: BR2WY6
  - blue: Has solved a mystery
    id: U5VAAV
  - blue: Has written a book
    id: OPNCV6
  - blue: Has won a prize
    id: OCW27O
  - blue: Has changed the world
    id: VA7QKM
  - blue: Has kept a big secret
    id: WU36IN
  - blue: Has had a narrow escape
    id: "36K2H3"
  - blue: Can do magic
    id: TKQKJM
  - blue: Good with gadgets
    id: WYGRX2
  - blue: Speaks more than one language
    id: ND57BW
  - blue: Can talk their way out of trouble
    id: GEVTTL
  - blue: Has a famous friend
    id: DIKWA6
  - blue: An only child
    facet: siblings
    id: XSMUL6
  - blue: Has never married
    facet: marriage
    id: YWA3OV
  - blue: Has taught someone a lot
    id: KV7XMX
  - blue: Always has a plan
    id: TYSP6V
  - blue: Lives in a grand house
    id: AJERVB
  - blue: Appears in a book
    id: QEIE7F
  - blue: A villain
    facet: side
    id: "3UWLDR"
  - blue: Comes from another country
    id: BL5OK6
  - blue: Often up late at night
    id: LSLSX3
  - blue: Has an S in their name
    id: PMGG44
  - blue: Born before 1900
    facet: born
    id: "3M4AGL"
  - blue: Would win a quiz
    id: "3B6QNX"
  - blue: Would make a good spy
    id: "7P2753"

  - green: Has long hair
    facet: haircut
    id: "3B5DO7"
  - green: Wears a uniform
    id: OGOIR6
  - green: Shorter than you
    facet: height
    id: "2RRGQZ"
  - green: Often goes barefoot
    id: VGQAMQ
  - green: Wears something blue
    id: NTBXQ7
  - green: A bit scruffy
    facet: dress
    id: IKIUVJ
  - green: Always in the same outfit
    id: NV4COX
  - green: Has fur or feathers
    id: ZG5ZVI
  - green: A child
    facet: [age, adulthood]
    id: ROXSYC
  - green: A teenager
    facet: age
    id: "3ARCIY"
  - green: Always cheerful
    facet: mood
    id: HKFDCO
  - green: Loves an adventure
    id: JHBC24
  - green: Full of mischief
    id: "2SHAQK"
  - green: Loves a good meal
    id: T2QDGM
  - green: A big dreamer
    id: YIUNC6
  - green: Never loses their temper
    facet: temper
    id: "2HAX74"
  - green: Never boasts
    facet: modesty
    id: LQ6IZ2
  - green: Avoids the spotlight
    facet: spotlight
    id: SQTS56
  - green: Has been to sea
    id: Y6B3SH
  - green: Has been in big trouble
    id: U5ZJYE
  - green: Has helped a stranger
    id: YYSU55
  - green: Has beaten the odds
    id: YMGZBC
  - green: Has been rescued
    id: "2KA3YF"
  - green: A fast runner
    id: VWFLBY
  - green: A strong swimmer
    id: XRBR3S
  - green: Good with their hands
    id: ADBJ3J
  - green: Can ride a horse
    id: "4QQQZY"
  - green: Has a pet
    id: RFFB7L
  - green: Has a best friend
    id: C5U2GF
  - green: Part of a famous group
    id: CCOFBQ
  - green: Has no children
    facet: children
    id: "62NF3A"
  - green: Close to their family
    id: PAE5NC
  - green: Lives in the countryside
    facet: home
    id: YW7ECL
  - green: Short of money
    facet: money
    id: "2RF5L7"
  - green: Appears in a cartoon
    id: IVKLTV
  - green: Happiest outdoors
    id: "36JGZM"
  - green: Made up for a story
    facet: reality
    id: HHWWMW
  - green: Has been made into a toy
    id: BOCZ7J
  - green: Would share their last sandwich
    id: WHXTCM
  - green: Would be fun on a road trip
    id: WLM4HB

  - yellow: Has grey or white hair
    facet: hair
    id: DPSA7V
  - yellow: Has short hair
    facet: haircut
    id: I7V3LH
  - yellow: Wears jewellery
    id: NHNPUI
  - yellow: Loves a flashy outfit
    id: BPHAJN
  - yellow: Pulls funny faces
    id: IPNPOI
  - yellow: Has a loud laugh
    id: U4G7FB
  - yellow: Older than you
    id: SACRW6
  - yellow: Middle-aged
    facet: [age, generation]
    id: ZVYJHI
  - yellow: Makes people laugh
    id: W644VV
  - yellow: A chatterbox
    facet: talk
    id: DVVGO7
  - yellow: Often grumpy
    facet: mood
    id: P3OW26
  - yellow: A bit clumsy
    id: "57PZV3"
  - yellow: Hates to lose
    id: YCBVJG
  - yellow: Panics in a crisis
    facet: crisis
    id: "7NZYJH"
  - yellow: Avoids hard work
    facet: effort
    id: MSHI7Y
  - yellow: Speaks their mind
    id: ASMAZH
  - yellow: Has been on stage
    id: UPWHM6
  - yellow: Has fallen in love
    id: KCA7SL
  - yellow: Has made a comeback
    id: HZCVZN
  - yellow: Has given a speech
    id: "3J63Y4"
  - yellow: Has played a trick on someone
    id: HIERDI
  - yellow: A good dancer
    id: NMKB5G
  - yellow: Plays an instrument
    id: I5TWWR
  - yellow: Can cook
    id: P6PUN4
  - yellow: Tells a good story
    id: GTZSGV
  - yellow: A parent
    facet: children
    id: WFXXDM
  - yellow: Has a famous relative
    id: ZU7AYF
  - yellow: Half of a well-known pair
    id: YQLP74
  - yellow: Has lots of fans
    id: PAFH6A
  - yellow: Has met royalty
    id: "5AJQQX"
  - yellow: A real person
    facet: [reality, species]
    id: WPZ2Z3
  - yellow: Often on television
    id: CP7NY2
  - yellow: Has a catchphrase
    id: LJZFBU
  - yellow: Easily fooled
    facet: fooling
    id: WS6ENO
  - yellow: Has had more than one job
    id: MO5P64
  - yellow: Loves their job
    id: "6QPCA5"
  - yellow: Born after 1950
    facet: born
    id: XEUWUG
  - yellow: The life of the party
    id: IRIT7I
  - yellow: Gives great hugs
    id: H4NVTD
  - yellow: Could sell you anything
    id: Z3BX5G
