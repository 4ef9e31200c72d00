<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-final-push" system="despair" source="house"
          title="Who is winning in final-push" games="10000" seed="1">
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
  <fitted table="final-push" digest="6a516d52dfdbc2fd"/>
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
         base="-2581 -9489 1068 -2552 -5350 -695"
         tide="5 44 -94 -303 233 582 249 -604 -639 232 292 -14 22">
    <weight gauge="lead" is="8640 6444 3527 2128 1187 276"/>
    <weight gauge="to-earn" is="15377 11541 2998 197 1891 1190"/>
    <weight gauge="banked" is="369 31 1935 640 31 795"/>
    <weight gauge="footholds" is="1527 672 43 117 707 405"/>
    <weight gauge="pool-footholds" is="-391 -325 -12 -249 -369 -219"/>
    <weight gauge="gaps" is="-2768 -1708 -49 -49 -49 -49"/>
    <weight gauge="thin-line" is="-448 -29 -29 -187 -499 -319"/>
    <weight gauge="targets" is="345 295 818 358 20 20"/>
    <weight gauge="stranded" is="-58 -58 -308 -81 -262 -213"/>
    <weight gauge="blocks" is="3 3 138 229 214 219"/>
    <weight gauge="pool" is="-432 -341 -257 -149 -185 -231"/>
    <weight gauge="share" is="19 140 19 619 1165 1032"/>
    <weight gauge="forward" is="148 138 3 3 3 3"/>
    <weight gauge="spearhead" is="434 40 9 9 66 22"/>
    <weight gauge="support" is="1739 2529 107 845 863 107"/>
    <weight gauge="pool-support" is="-2309 -80 -80 -1974 -1315 -461"/>
    <weight gauge="research" is="3213 2836 660 271 81 4041"/>
    <weight gauge="economy" is="3870 1702 1362 135 135 1750"/>
    <weight gauge="prize" is="2553 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-2759 -66 -455 -674 -2216 -1009"/>
    <weight gauge="pool-next" is="-9166 -6880 -24981 -16488 -19427 -7046"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-3040 -713 -13197 -7850 -8853 -6640"
         tide="13 -57 106 320 -262 -614 101 86 448 412 -447 -210 102">
    <weight gauge="lead" is="9663 6971 5559 2271 1050 223"/>
    <weight gauge="to-earn" is="17755 13326 737 15293 737 737"/>
    <weight gauge="banked" is="2509 1830 837 428 31 795"/>
    <weight gauge="footholds" is="284 13 13 302 328 155"/>
    <weight gauge="pool-footholds" is="-1072 -826 -2178 -413 -48 -48"/>
    <weight gauge="gaps" is="-359 -84 -84 -84 -84 -84"/>
    <weight gauge="thin-line" is="-40 -1031 -1138 -317 -334 -250"/>
    <weight gauge="targets" is="14 14 14 127 14 14"/>
    <weight gauge="stranded" is="-47 -47 -47 -802 -288 -230"/>
    <weight gauge="blocks" is="7 5 224 60 5 100"/>
    <weight gauge="pool" is="-23 -67 -3 -15 -3 -117"/>
    <weight gauge="share" is="24 24 789 694 1450 1441"/>
    <weight gauge="forward" is="27 5 50 5 5 5"/>
    <weight gauge="spearhead" is="12 200 12 12 12 12"/>
    <weight gauge="support" is="2467 824 1027 123 428 84"/>
    <weight gauge="pool-support" is="-1064 -606 -775 -449 -255 -800"/>
    <weight gauge="research" is="3797 1506 1030 922 1671 4827"/>
    <weight gauge="economy" is="128 128 342 280 128 1343"/>
    <weight gauge="prize" is="367 367 2932 3299 798 3268"/>
    <weight gauge="pool-prize" is="-519 -2083 -519 -519 -6773 -3792"/>
    <weight gauge="pool-next" is="-38522 -28913 -14299 -23382 -17334 -6854"/>
  </model>
</estimate>
