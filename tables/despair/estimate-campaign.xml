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
         base="-1166 -3976 -2250 1059 -1104 -1438 -9627"
         tide="17 18 -21 -151 84 340 108 -222 -289 -189 16 102 113 343 69 -159
               103 130 81 -245 -382 -257 -33 279 189">
    <weight gauge="lead" is="7218 5453 2784 1675 1305 637 356"/>
    <weight gauge="to-earn" is="7018 5267 891 571 1425 149 1265"/>
    <weight gauge="banked" is="505 224 1541 603 241 870 671"/>
    <weight gauge="footholds" is="413 110 111 57 34 62 63"/>
    <weight gauge="pool-footholds" is="-11 -6 -25 -288 -138 -159 -207"/>
    <weight gauge="gaps" is="-685 -458 -46 -46 -46 -46 -46"/>
    <weight gauge="thin-line" is="-1502 -1382 -16 -555 -584 -162 -163"/>
    <weight gauge="targets" is="47 14 332 8 139 99 58"/>
    <weight gauge="stranded" is="-107 -46 -46 -46 -436 -116 -943"/>
    <weight gauge="blocks" is="4 4 4 112 4 53 186"/>
    <weight gauge="pool" is="-4 -39 -28 -45 -12 -71 -50"/>
    <weight gauge="share" is="31 703 775 563 641 1071 1600"/>
    <weight gauge="forward" is="3 3 3 3 3 3 3"/>
    <weight gauge="spearhead" is="8 167 8 8 8 8 8"/>
    <weight gauge="support" is="2304 335 1972 595 1032 1361 2092"/>
    <weight gauge="pool-support" is="-701 -1105 -1629 -2131 -1404 -1878 -1331"/>
    <weight gauge="research" is="122 2125 58 897 58 1844 1044"/>
    <weight gauge="economy" is="189 141 937 412 141 500 251"/>
    <weight gauge="prize" is="2555 2000 2000 5037 2982 2135 2000"/>
    <weight gauge="pool-prize" is="-112 -112 -112 -343 -213 -2621 -2191"/>
    <weight gauge="pool-next" is="-9027 -6775 -18207 -11761 -13863 -9872 -10018"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="-8829 -48 -8455 -1289 -3109 -7746 -9067"
         tide="28 -55 103 34 -169 73 114 -86 -124 70 -274 -51 556 100 -129 -173
               -111 67 -139 -167 403 190 12 -89 -162">
    <weight gauge="lead" is="6240 4703 2256 1642 1234 408 316"/>
    <weight gauge="to-earn" is="6263 4700 77 1249 158 94 48"/>
    <weight gauge="banked" is="1264 873 2183 1400 552 785 640"/>
    <weight gauge="footholds" is="6 6 19 92 81 28 49"/>
    <weight gauge="pool-footholds" is="-754 -519 -18 -18 -185 -114 -18"/>
    <weight gauge="gaps" is="-428 -42 -42 -344 -42 -42 -42"/>
    <weight gauge="thin-line" is="-573 -619 -18 -203 -261 -306 -93"/>
    <weight gauge="targets" is="11 7 209 129 72 35 35"/>
    <weight gauge="stranded" is="-93 -29 -147 -29 -277 -29 -222"/>
    <weight gauge="blocks" is="3 3 121 82 76 128 150"/>
    <weight gauge="pool" is="-4 -43 -11 -87 -18 -66 -107"/>
    <weight gauge="share" is="38 38 367 190 774 1397 1831"/>
    <weight gauge="forward" is="3 3 3 22 3 3 3"/>
    <weight gauge="spearhead" is="8 8 8 8 8 8 8"/>
    <weight gauge="support" is="4709 1769 1041 194 179 122 77"/>
    <weight gauge="pool-support" is="-2473 -1760 -547 -1202 -917 -755 -775"/>
    <weight gauge="research" is="111 1034 274 456 111 289 111"/>
    <weight gauge="economy" is="407 129 821 461 565 129 435"/>
    <weight gauge="prize" is="7807 848 648 332 3351 3491 332"/>
    <weight gauge="pool-prize" is="-7036 -5239 -10002 -5441 -2362 -1286 -1090"/>
    <weight gauge="pool-next" is="-26441 -19846 -11227 -11852 -15818 -9707 -10474"/>
  </model>
</estimate>
