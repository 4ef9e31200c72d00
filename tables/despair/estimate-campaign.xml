<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-campaign" system="despair" source="house"
          title="Who is winning in campaign" games="3000" seed="1">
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
  <fitted table="campaign" digest="5f933b9b5ddadf1d"/>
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

  <model mode="play" side="allies" left="0 1 3 6 10 16 24"
         base="-1755 -14402 -13372 -6295 -4257 -175 -6661"
         tide="27 15 -13 -217 58 581 156 -489 -374 -15 116 67 72 240 57 -221
               45 175 143 -186 -323 -163 15 190 100">
    <weight gauge="lead" is="8648 6519 2885 1848 1672 804 645"/>
    <weight gauge="to-earn" is="10175 7637 1078 149 1042 149 790"/>
    <weight gauge="banked" is="232 502 1972 520 13 935 715"/>
    <weight gauge="footholds" is="438 424 20 151 360 162 347"/>
    <weight gauge="pool-footholds" is="-308 -217 -96 -489 -400 -338 -201"/>
    <weight gauge="gaps" is="-44 -852 -44 -44 -44 -44 -44"/>
    <weight gauge="thin-line" is="-1331 -1043 -15 -460 -508 -134 -15"/>
    <weight gauge="targets" is="460 308 496 248 272 47 54"/>
    <weight gauge="stranded" is="-200 -927 -772 -39 -210 -39 -469"/>
    <weight gauge="blocks" is="4 73 136 104 89 121 204"/>
    <weight gauge="pool" is="-4 -19 -4 -60 -105 -166 -115"/>
    <weight gauge="share" is="30 1260 1603 1020 806 816 1116"/>
    <weight gauge="forward" is="4 24 4 4 4 4 4"/>
    <weight gauge="spearhead" is="8 18 8 102 25 8 8"/>
    <weight gauge="support" is="85 804 85 85 892 743 1396"/>
    <weight gauge="pool-support" is="-388 -50 -50 -172 -692 -483 -1147"/>
    <weight gauge="research" is="5484 3837 1409 757 58 1114 1465"/>
    <weight gauge="economy" is="2153 1752 1126 1147 201 138 514"/>
    <weight gauge="prize" is="32240 24284 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-96 -96 -943 -913 -97 -875 -509"/>
    <weight gauge="pool-next" is="-10361 -7776 -16404 -12517 -18087 -11898 -11104"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="-10569 -7697 -17896 -10131 -11827 -11889 -6164"
         tide="22 -25 50 33 -88 -4 94 -59 -74 65 -307 49 475 81 -101 -314
               -339 134 -33 -209 650 505 78 -277 -386">
    <weight gauge="lead" is="8115 6052 2732 2003 1381 510 475"/>
    <weight gauge="to-earn" is="9489 7122 303 1801 664 594 48"/>
    <weight gauge="banked" is="11 166 1932 1432 386 952 786"/>
    <weight gauge="footholds" is="105 6 6 95 7 6 156"/>
    <weight gauge="pool-footholds" is="-452 -425 -19 -19 -156 -184 -74"/>
    <weight gauge="gaps" is="-44 -44 -95 -44 -44 -44 -44"/>
    <weight gauge="thin-line" is="-267 -89 -344 -527 -16 -242 -123"/>
    <weight gauge="targets" is="268 215 122 328 317 7 7"/>
    <weight gauge="stranded" is="-2424 -336 -60 -488 -86 -586 -835"/>
    <weight gauge="blocks" is="40 68 193 83 106 164 104"/>
    <weight gauge="pool" is="-4 -4 -4 -29 -4 -71 -95"/>
    <weight gauge="share" is="110 803 1465 1565 1768 1325 1040"/>
    <weight gauge="forward" is="3 3 3 3 3 3 3"/>
    <weight gauge="spearhead" is="8 8 46 8 17 8 20"/>
    <weight gauge="support" is="2168 1123 992 77 77 1846 769"/>
    <weight gauge="pool-support" is="-558 -786 -101 -1069 -360 -730 -868"/>
    <weight gauge="research" is="1282 109 109 671 962 691 1987"/>
    <weight gauge="economy" is="131 131 397 573 131 144 569"/>
    <weight gauge="prize" is="296 1117 1717 296 296 296 296"/>
    <weight gauge="pool-prize" is="-308 -308 -308 -308 -4843 -3622 -3113"/>
    <weight gauge="pool-next" is="-39349 -29534 -12160 -13974 -14551 -11124 -10863"/>
  </model>
</estimate>
