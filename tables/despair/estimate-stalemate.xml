<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-stalemate" system="despair" source="house"
          title="Who is winning in stalemate" games="4000" seed="1">
  <!-- The gauges:
    lead                   the final score if no hex changes hands again, less the target
    to-earn                the part of the target that belongs to the time left
    banked                 the score so far, less the part that belongs to the time gone
    footholds              the points at stake in the pool's contested hexes
    pool-footholds         the same in the blocks' contested hexes
    gaps                   the same in the empty hexes of the line
    thin-line              the same along the line, less for each CV that holds it
    targets                the same in the pool's hexes, more for each CV in or by them
    stranded               CV out of supply
    blocks                 the blocks' CV
    pool                   the pool's CV
    share                  the blocks' percentage of all the CV
    forward                CV on the line or next to it
    spearhead              the most CV in or by one of the pool's hexes
    support                the blocks' artillery, air, logistics and tank counters
    pool-support           the pool's
    research               the blocks' lead in gas, masks, aircraft and tanks
    economy                their lead in unspent economy
    prize                  how near they are to a hex that wins the war
    pool-prize             how near the pool is to one
    pool-next              whether the next attacks are the pool's -->
  <fitted table="stalemate" digest="2bf0a64927e99669"/>
  <fitted table="figures" digest="d94eabe0307a66ad"/>
  <fitted table="artillery-response" digest="2cbcd8d16dcf82ff"/>
  <fitted table="hidden-cv" digest="3d89e86ec7035c99"/>
  <fitted table="reinforcement" digest="903e6836af924354"/>
  <fitted table="air-response" digest="1afb0d697d102fd5"/>
  <fitted table="recon-block" digest="12423a11656ba094"/>
  <fitted table="posture" digest="c1d3621217631882"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>
  <fitted option="events" value="yes"/>

  <model mode="play" side="allies" left="0 1 3 6 10 16"
         base="-3477 -6008 -8062 -4779 -11825 -11657"
         tide="0 32 -77 -261 360 164 129 -244 -458 205 -15 295 -145">
    <weight gauge="lead" is="7431 5567 2873 1867 1050 277"/>
    <weight gauge="to-earn" is="8149 6117 771 2361 961 771"/>
    <weight gauge="banked" is="2461 1796 2885 1119 420 1112"/>
    <weight gauge="footholds" is="59 44 47 44 44 44"/>
    <weight gauge="pool-footholds" is="-108 -70 -28 -150 -137 -88"/>
    <weight gauge="gaps" is="-546 -532 -84 -84 -85 -84"/>
    <weight gauge="thin-line" is="-1943 -1477 -46 -411 -164 -80"/>
    <weight gauge="targets" is="159 117 170 143 125 17"/>
    <weight gauge="stranded" is="-892 -670 -265 -178 -437 -59"/>
    <weight gauge="blocks" is="159 120 205 89 130 116"/>
    <weight gauge="pool" is="-5 -67 -54 -58 -26 -45"/>
    <weight gauge="share" is="494 677 933 1140 1733 2171"/>
    <weight gauge="forward" is="42 32 5 5 5 5"/>
    <weight gauge="spearhead" is="52 11 11 11 11 11"/>
    <weight gauge="support" is="2370 1664 629 154 973 96"/>
    <weight gauge="pool-support" is="-1099 -895 -862 -1288 -672 -104"/>
    <weight gauge="research" is="177 309 177 2317 177 3914"/>
    <weight gauge="economy" is="206 155 302 337 622 424"/>
    <weight gauge="prize" is="5446 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-5997 -4291 -3086 -1840 -2273 -1024"/>
    <weight gauge="pool-next" is="-15772 -11837 -14540 -12965 -14853 -8044"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-16558 -11538 -14166 -9284 -11168 -14186"
         tide="8 -61 111 184 -251 -231 162 -228 341 292 -363 76 -48">
    <weight gauge="lead" is="8165 6120 3329 2476 1323 448"/>
    <weight gauge="to-earn" is="7745 5813 147 2731 419 147"/>
    <weight gauge="banked" is="1965 1424 2179 925 503 1162"/>
    <weight gauge="footholds" is="221 166 393 350 228 127"/>
    <weight gauge="pool-footholds" is="-1419 -1068 -44 -44 -44 -44"/>
    <weight gauge="gaps" is="-86 -86 -86 -86 -86 -86"/>
    <weight gauge="thin-line" is="-1272 -971 -45 -317 -45 -45"/>
    <weight gauge="targets" is="150 109 419 87 114 15"/>
    <weight gauge="stranded" is="-477 -358 -342 -565 -1153 -438"/>
    <weight gauge="blocks" is="293 220 228 75 166 141"/>
    <weight gauge="pool" is="-5 -5 -5 -29 -5 -22"/>
    <weight gauge="share" is="173 395 984 927 1136 1700"/>
    <weight gauge="forward" is="28 22 5 5 5 7"/>
    <weight gauge="spearhead" is="48 11 11 22 11 35"/>
    <weight gauge="support" is="2498 1730 533 681 719 416"/>
    <weight gauge="pool-support" is="-495 -497 -951 -826 -341 -85"/>
    <weight gauge="research" is="1532 1161 1591 3303 2353 5072"/>
    <weight gauge="economy" is="2728 2048 1090 736 802 1092"/>
    <weight gauge="prize" is="3321 405 2774 2441 358 372"/>
    <weight gauge="pool-prize" is="-1533 -940 -1059 -1147 -1655 -940"/>
    <weight gauge="pool-next" is="-21619 -16226 -13701 -15535 -14646 -7915"/>
  </model>
</estimate>
