# The trait game's starter deck. The traits are model-written.
format: 1
game: traits
id: who-fits
title: Who Fits?
version: "2.0"
theme: who-fits-files/look.yaml
authors: [the deckkit project (model-written)]
licence: MIT
catchphrase: I know just the one!
answers: who-fits-files/answers.yaml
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
  - red: Often dressed in red
    id: YIFGVC
  - red: Has a tail
    id: HD3GZ6
  - red: Usually wears boots
    id: T2DAJX
  - red: Small enough to carry
    facet: size
    id: NGGBJJ
  - red: Has had a 70th birthday
    facet: age
    id: SFH3ZZ
  - red: A woman or a girl
    id: G3JFA5
  - red: No longer alive
    facet: alive
    id: ZV76UM
  - red: Alive in the year 2000
    id: J3YRCB
  - red: Alive during a world war
    id: "3WXZVA"
  - red: Speaks French
    id: FNSGMH
  - red: Grew up speaking English
    id: "52WRV6"
  - red: Has lived in France
    id: ZIK2A7
  - red: Has saved a life
    id: HZLHY4
  - red: Has lived on a farm
    id: GC632Q
  - red: Has invented something
    id: ZRL75Y
  - red: Has worn a disguise
    id: G757XH
  - red: Has had a hit song
    id: DOXP3Q
  - red: Has led a country
    id: OLVEGV
  - red: Can fly
    id: "7LROK6"
  - red: Has won a sports contest
    id: YJJW27
  - red: Works at night
    id: OHKLLP
  - red: Has four or more children
    id: GIHJK6
  - red: Has a sidekick
    id: PP27WG
  - red: Has a famous partner
    id: ZBPPGP
  - red: Has a sworn enemy
    id: DMUUP2
  - red: Has been on television
    id: SQEOUG
  - red: Has an M in their name
    id: H5IGPK
  - red: Very rich
    id: Q6JZZG
  - red: Has no E in their name
    id: "2CK5NR"
  - red: Has no A in their name
    id: NT2AHH
  - red: Name starts with A to F
    facet: initial
    id: EPU7NY
  - red: Not human
    facet: species
    id: BXYECQ
  - red: Appears in a children’s book
    id: ZYTWOJ
  - red: Comes from a novel
    id: "5OBWZO"
  - red: Someone you have met
    id: "6NBK4T"
  - red: From your own country
    id: X7E2PI

  - blue: Wears glasses
    id: LFOJL4
  - blue: Often dressed in black
    id: LRXQCI
  - blue: Has fair hair
    facet: hair
    id: "7URVQS"
  - blue: Often wears a suit
    id: CUUZCN
  - blue: Taller than you
    facet: height
    id: FVVTK2
  - blue: Often wears a dress
    id: L3AA3M
  - blue: Often wears robes
    id: ZXIUVH
  - blue: An animal
    id: "3KYK3U"
  - blue: Famous for being strong
    id: ZPLZVJ
  - blue: Famous for being clever
    id: GDCF3Y
  - blue: Alive today
    facet: [alive, died]
    id: OVE2WM
  - blue: Died before 1900
    facet: [died, century]
    id: IBEQRE
  - blue: Alive in the 1800s
    facet: era
    id: "3JL4CE"
  - blue: Born in the 1900s
    facet: [era, century]
    id: ZC4O7K
  - blue: From the Americas
    facet: continent
    id: "4HYD43"
  - blue: Speaks German
    id: BR2WY6
  - blue: Has lived in London
    id: U5VAAV
  - blue: Has written a book
    id: OPNCV6
  - blue: A scientist
    id: OCW27O
  - blue: Has performed on stage
    id: VA7QKM
  - blue: A sports star
    id: WU36IN
  - blue: Has been a teacher
    id: "36K2H3"
  - blue: Can do magic
    id: TKQKJM
  - blue: Has run a business
    id: WYGRX2
  - blue: Speaks more than one language
    id: ND57BW
  - blue: Has fought for equal rights
    id: GEVTTL
  - blue: Has a daughter
    id: DIKWA6
  - blue: Has a step-parent
    id: XSMUL6
  - blue: Has never married
    facet: marriage
    id: YWA3OV
  - blue: Has won an Oscar or Grammy
    id: KV7XMX
  - blue: Has been to university
    id: TYSP6V
  - blue: Has driven a car
    id: AJERVB
  - blue: Has met a US president
    id: QEIE7F
  - blue: A villain
    id: "3UWLDR"
  - blue: Has posted online
    id: BL5OK6
  - blue: Has a C in their name
    id: LSLSX3
  - blue: Has an S in their name
    id: PMGG44
  - blue: Often wears gloves
    id: "3M4AGL"
  - blue: Name has a double letter
    id: "3B6QNX"
  - blue: Stars in a cartoon
    id: "7P2753"

  - green: Has long hair
    id: "3B5DO7"
  - green: Wears a uniform
    id: OGOIR6
  - green: Shorter than you
    facet: height
    id: "2RRGQZ"
  - green: Often goes barefoot
    id: VGQAMQ
  - green: Has red hair
    facet: hair
    id: NTBXQ7
  - green: Has curly hair
    id: IKIUVJ
  - green: Often dressed in blue
    id: NV4COX
  - green: Has fur or feathers
    id: ZG5ZVI
  - green: A child
    facet: age
    id: ROXSYC
  - green: A teenager
    facet: age
    id: "3ARCIY"
  - green: A superhero
    id: HKFDCO
  - green: From ancient times
    id: JHBC24
  - green: Born before 1700
    facet: born
    id: "2SHAQK"
  - green: Alive in the 1960s
    id: T2QDGM
  - green: British
    facet: country
    id: YIUNC6
  - green: From mainland Europe
    facet: continent
    id: "2HAX74"
  - green: From Asia
    facet: [continent, country]
    id: LQ6IZ2
  - green: From Italy or Greece
    facet: country
    id: SQTS56
  - green: Known for their singing
    id: Y6B3SH
  - green: A royal
    id: U5ZJYE
  - green: Has been in the military
    id: YYSU55
  - green: An explorer
    id: YMGZBC
  - green: Has been rescued
    id: "2KA3YF"
  - green: Has worked with animals
    id: VWFLBY
  - green: Has a famous parent
    id: XRBR3S
  - green: Famous for being the first
    id: ADBJ3J
  - green: Can ride a horse
    id: "4QQQZY"
  - green: Has written poems
    id: RFFB7L
  - green: Has stolen something
    id: C5U2GF
  - green: Part of a famous group
    id: CCOFBQ
  - green: Has no children
    facet: children
    id: "62NF3A"
  - green: Has run away from home
    id: PAE5NC
  - green: Known for their dancing
    id: YW7ECL
  - green: Has been given a medal
    id: "2RF5L7"
  - green: Has a U in their name
    id: IVKLTV
  - green: Name starts with G to M
    facet: initial
    id: "36JGZM"
  - green: Made up for a story
    facet: reality
    id: HHWWMW
  - green: Name ends in N, R or S
    facet: ending
    id: BOCZ7J
  - green: From a fairy tale
    id: WHXTCM
  - green: Shares an initial with you
    id: WLM4HB

  - yellow: Has grey or white hair
    facet: hair
    id: DPSA7V
  - yellow: Has a moustache
    id: I7V3LH
  - yellow: Wears jewellery
    id: NHNPUI
  - yellow: Often wears a bow tie
    id: BPHAJN
  - yellow: Often dressed in white
    id: IPNPOI
  - yellow: Often wears jeans
    id: U4G7FB
  - yellow: Older than you
    id: SACRW6
  - yellow: Six feet tall or more
    facet: size
    id: ZVYJHI
  - yellow: Makes people laugh
    id: W644VV
  - yellow: Carries a stick or wand
    id: DVVGO7
  - yellow: Famous for their beauty
    id: P3OW26
  - yellow: Often wears sandals
    id: "57PZV3"
  - yellow: Has met a witch or wizard
    id: YCBVJG
  - yellow: American
    id: "7NZYJH"
  - yellow: From Africa
    facet: continent
    id: MSHI7Y
  - yellow: Speaks Spanish
    id: ASMAZH
  - yellow: Has lived in a palace
    id: UPWHM6
  - yellow: Has lived abroad
    id: KCA7SL
  - yellow: Paints or draws
    id: HZCVZN
  - yellow: Has written music
    id: "3J63Y4"
  - yellow: Has acted in a film
    id: HIERDI
  - yellow: A politician
    id: NMKB5G
  - yellow: Plays an instrument
    id: I5TWWR
  - yellow: Has nursed the sick
    id: P6PUN4
  - yellow: Has married more than once
    facet: marriage
    id: GTZSGV
  - yellow: A parent
    facet: children
    id: WFXXDM
  - yellow: Has had a dog
    id: ZU7AYF
  - yellow: Has given a famous speech
    id: YQLP74
  - yellow: Has been in a battle
    id: PAFH6A
  - yellow: Famous before turning 20
    id: "5AJQQX"
  - yellow: A real person
    facet: [reality, species]
    id: WPZ2Z3
  - yellow: Has changed their name
    id: CP7NY2
  - yellow: Has a catchphrase
    id: LJZFBU
  - yellow: Has flown in a plane
    id: WS6ENO
  - yellow: Has pointed ears
    id: MO5P64
  - yellow: Name starts with N to Z
    facet: initial
    id: "6QPCA5"
  - yellow: Born after 1950
    facet: born
    id: XEUWUG
  - yellow: Name ends in A, E or O
    facet: ending
    id: IRIT7I
  - yellow: Has been to Australia
    id: H4NVTD
  - yellow: Has been on a banknote
    id: Z3BX5G
