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
         base="-7558 -3046 -2946 -3293 -7450 -3947 -6964"
         tide="14 22 -58 -178 99 413 217 -339 -509 -72 161 23 96 309 65 -182
               99 132 29 -282 -346 68 -12 76 155">
    <weight gauge="lead" is="6682 5037 2542 1760 1273 510 302"/>
    <weight gauge="to-earn" is="7879 5914 724 1052 1554 149 909"/>
    <weight gauge="banked" is="1302 953 2028 696 119 604 484"/>
    <weight gauge="footholds" is="25 18 148 65 23 18 18"/>
    <weight gauge="pool-footholds" is="-29 -6 -6 -285 -79 -102 -177"/>
    <weight gauge="gaps" is="-2282 -1912 -42 -42 -42 -42 -42"/>
    <weight gauge="thin-line" is="-464 -323 -15 -237 -153 -283 -273"/>
    <weight gauge="targets" is="150 87 340 94 200 8 8"/>
    <weight gauge="stranded" is="-227 -170 -260 -42 -177 -467 -42"/>
    <weight gauge="blocks" is="110 29 136 168 145 93 108"/>
    <weight gauge="pool" is="-4 -78 -161 -55 -63 -97 -43"/>
    <weight gauge="share" is="278 592 687 473 775 1224 1351"/>
    <weight gauge="forward" is="169 82 4 4 4 4 4"/>
    <weight gauge="spearhead" is="264 9 9 9 9 9 9"/>
    <weight gauge="support" is="1983 547 970 627 704 854 1561"/>
    <weight gauge="pool-support" is="-3163 -2441 -1220 -1483 -1097 -750 -773"/>
    <weight gauge="research" is="2293 2378 652 1249 954 1272 1780"/>
    <weight gauge="economy" is="2238 1680 848 912 140 611 662"/>
    <weight gauge="prize" is="5446 2000 2000 2000 6438 5081 3310"/>
    <weight gauge="pool-prize" is="-982 -450 -731 -98 -98 -3085 -2023"/>
    <weight gauge="pool-next" is="-894 -670 -19442 -15210 -16859 -9785 -7493"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="-15934 -4620 -9628 -7296 -11523 -13449 -8177"
         tide="10 -35 51 110 -173 -84 283 -110 -166 -42 -441 108 692 122 -49 -88
               -50 -36 -221 -356 281 341 -3 -29 -133">
    <weight gauge="lead" is="6060 4542 2115 1652 1017 277 419"/>
    <weight gauge="to-earn" is="7415 5565 48 2383 482 48 48"/>
    <weight gauge="banked" is="1891 1376 2295 1223 732 1283 1077"/>
    <weight gauge="footholds" is="120 91 105 71 6 6 65"/>
    <weight gauge="pool-footholds" is="-101 -44 -254 -241 -135 -19 -19"/>
    <weight gauge="gaps" is="-517 -515 -38 -38 -38 -38 -38"/>
    <weight gauge="thin-line" is="-1411 -1060 -16 -16 -114 -231 -16"/>
    <weight gauge="targets" is="261 194 220 224 185 7 14"/>
    <weight gauge="stranded" is="-821 -616 -806 -833 -285 -110 -568"/>
    <weight gauge="blocks" is="4 4 98 4 94 101 54"/>
    <weight gauge="pool" is="-4 -4 -10 -73 -30 -36 -42"/>
    <weight gauge="share" is="31 75 523 913 1373 1574 1464"/>
    <weight gauge="forward" is="16 16 4 4 4 4 4"/>
    <weight gauge="spearhead" is="37 8 8 43 8 8 8"/>
    <weight gauge="support" is="2793 1836 1034 746 1790 1965 787"/>
    <weight gauge="pool-support" is="-555 -469 -71 -415 -795 -705 -1114"/>
    <weight gauge="research" is="107 107 264 1977 107 907 1255"/>
    <weight gauge="economy" is="170 128 128 128 128 363 432"/>
    <weight gauge="prize" is="3956 203 502 898 1241 941 203"/>
    <weight gauge="pool-prize" is="-655 -281 -238 -238 -238 -238 -262"/>
    <weight gauge="pool-next" is="-22296 -16733 -13718 -17948 -17642 -11090 -8699"/>
  </model>
</estimate>
