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
         base="4901 3299 -1167 -2937 -7998 -7963 -6428"
         tide="2 163 -340 -122 215 432 118 -368 -340 -137 188 -21 39 321 90 -157
               -59 284 -9 -211 -270 -25 -61 68 182">
    <weight gauge="lead" is="2318 1738 1128 977 639 351 208"/>
    <weight gauge="to-earn" is="199 149 171 149 295 149 149"/>
    <weight gauge="banked" is="3099 2321 1839 1370 848 531 337"/>
    <weight gauge="footholds" is="24 18 18 18 96 29 30"/>
    <weight gauge="pool-footholds" is="-11 -6 -6 -8 -128 -15 -60"/>
    <weight gauge="gaps" is="-2659 -1986 -347 -250 -161 -40 -40"/>
    <weight gauge="thin-line" is="-449 -329 -14 -55 -178 -129 -130"/>
    <weight gauge="targets" is="11 8 51 20 9 8 8"/>
    <weight gauge="stranded" is="-504 -371 -212 -177 -152 -166 -151"/>
    <weight gauge="blocks" is="102 76 173 93 153 143 111"/>
    <weight gauge="pool" is="-263 -202 -107 -69 -57 -98 -107"/>
    <weight gauge="share" is="207 214 379 557 1082 1306 1192"/>
    <weight gauge="forward" is="6 4 4 12 6 4 4"/>
    <weight gauge="spearhead" is="51 22 9 19 20 9 9"/>
    <weight gauge="support" is="564 376 287 388 589 585 637"/>
    <weight gauge="pool-support" is="-1972 -1480 -1506 -912 -675 -193 -340"/>
    <weight gauge="research" is="1655 1240 1472 603 51 565 391"/>
    <weight gauge="economy" is="183 138 1657 138 229 320 142"/>
    <weight gauge="prize" is="2880 2000 5208 2153 3207 2000 2000"/>
    <weight gauge="pool-prize" is="-1784 -1200 -1144 -1011 -992 -514 -351"/>
    <weight gauge="pool-next" is="-18273 -13715 -12005 -7877 -11117 -9633 -7090"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="-19783 -6099 -13269 -11892 -10900 -16951 -9154"
         tide="25 -4 -5 61 -84 -26 83 -167 153 19 -580 64 686 77 31 -171
               -363 22 -139 -142 456 405 86 -179 -303">
    <weight gauge="lead" is="4137 3233 2328 1683 850 451 355"/>
    <weight gauge="to-earn" is="580 435 433 638 897 346 48"/>
    <weight gauge="banked" is="1745 1542 1449 893 586 583 455"/>
    <weight gauge="footholds" is="28 7 13 173 102 100 229"/>
    <weight gauge="pool-footholds" is="-1243 -802 -310 -46 -19 -19 -48"/>
    <weight gauge="gaps" is="-39 -39 -39 -383 -39 -39 -39"/>
    <weight gauge="thin-line" is="-16 -43 -398 -392 -100 -58 -72"/>
    <weight gauge="targets" is="52 7 7 191 7 20 30"/>
    <weight gauge="stranded" is="-400 -38 -38 -402 -38 -89 -153"/>
    <weight gauge="blocks" is="4 56 46 4 138 267 135"/>
    <weight gauge="pool" is="-4 -4 -4 -109 -106 -91 -147"/>
    <weight gauge="share" is="29 634 997 1431 1696 1583 1367"/>
    <weight gauge="forward" is="4 4 4 4 4 4 4"/>
    <weight gauge="spearhead" is="230 149 9 9 9 10 16"/>
    <weight gauge="support" is="4924 335 2027 1726 1013 1780 668"/>
    <weight gauge="pool-support" is="-526 -32 -32 -361 -591 -823 -842"/>
    <weight gauge="research" is="69 69 105 131 343 523 1594"/>
    <weight gauge="economy" is="175 131 404 131 131 131 733"/>
    <weight gauge="prize" is="174 174 1439 4002 2011 1447 174"/>
    <weight gauge="pool-prize" is="-13596 -10125 -10678 -4419 -1270 -2100 -1803"/>
    <weight gauge="pool-next" is="-22582 -16949 -13022 -25097 -16330 -12721 -6840"/>
  </model>
</estimate>
