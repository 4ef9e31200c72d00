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
         base="4598 3437 2244 213 -10722 -4928 -5726"
         tide="2 26 -78 -235 138 530 210 -461 -520 -29 147 38 119 281 92 -212
               80 149 -33 -296 -268 61 77 152 5">
    <weight gauge="lead" is="6468 4852 2240 1762 1261 488 230"/>
    <weight gauge="to-earn" is="1141 856 1225 149 1352 149 693"/>
    <weight gauge="banked" is="1700 1119 2141 706 11 803 610"/>
    <weight gauge="footholds" is="19 18 18 18 305 59 136"/>
    <weight gauge="pool-footholds" is="-217 -115 -54 -188 -147 -165 -204"/>
    <weight gauge="gaps" is="-3077 -2730 -40 -40 -44 -40 -40"/>
    <weight gauge="thin-line" is="-483 -328 -14 -431 -97 -121 -298"/>
    <weight gauge="targets" is="39 8 8 104 194 8 35"/>
    <weight gauge="stranded" is="-926 -332 -460 -198 -46 -255 -770"/>
    <weight gauge="blocks" is="12 5 156 178 123 110 155"/>
    <weight gauge="pool" is="-126 -191 -233 -88 -32 -88 -114"/>
    <weight gauge="share" is="30 116 384 115 832 1113 1290"/>
    <weight gauge="forward" is="11 4 4 4 4 4 4"/>
    <weight gauge="spearhead" is="9 9 9 18 9 9 9"/>
    <weight gauge="support" is="1535 868 100 100 1121 697 1085"/>
    <weight gauge="pool-support" is="-1427 -1451 -906 -1166 -278 -529 -920"/>
    <weight gauge="research" is="51 51 51 446 51 189 287"/>
    <weight gauge="economy" is="183 138 138 243 313 748 138"/>
    <weight gauge="prize" is="2581 2000 15135 2000 10400 5885 3808"/>
    <weight gauge="pool-prize" is="-2116 -100 -1403 -675 -720 -758 -100"/>
    <weight gauge="pool-next" is="-4722 -3544 -22698 -14029 -16254 -9696 -6938"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="-22084 -3427 -14702 -11236 -12034 -17929 -11240"
         tide="28 -7 -1 39 -72 10 99 -191 99 22 -549 115 682 29 -19 -169
               -288 19 -118 -147 398 385 63 -124 -295">
    <weight gauge="lead" is="5702 4434 2024 1718 974 330 428"/>
    <weight gauge="to-earn" is="541 406 394 1946 700 319 48"/>
    <weight gauge="banked" is="691 663 2070 998 307 992 885"/>
    <weight gauge="footholds" is="53 7 7 172 112 94 251"/>
    <weight gauge="pool-footholds" is="-1655 -1045 -276 -61 -19 -19 -66"/>
    <weight gauge="gaps" is="-39 -39 -39 -381 -39 -39 -39"/>
    <weight gauge="thin-line" is="-16 -132 -339 -444 -53 -81 -21"/>
    <weight gauge="targets" is="96 7 7 281 19 7 52"/>
    <weight gauge="stranded" is="-929 -38 -38 -430 -38 -74 -519"/>
    <weight gauge="blocks" is="4 4 71 20 129 225 139"/>
    <weight gauge="pool" is="-4 -4 -13 -146 -82 -60 -110"/>
    <weight gauge="share" is="29 410 1121 1274 1802 1853 1625"/>
    <weight gauge="forward" is="4 19 4 4 4 4 4"/>
    <weight gauge="spearhead" is="256 186 9 9 9 10 18"/>
    <weight gauge="support" is="5445 203 2228 1805 1075 1816 671"/>
    <weight gauge="pool-support" is="-509 -294 -32 -555 -556 -780 -1123"/>
    <weight gauge="research" is="69 69 76 353 223 624 1391"/>
    <weight gauge="economy" is="175 131 496 131 131 131 762"/>
    <weight gauge="prize" is="174 174 1444 4193 1693 1554 174"/>
    <weight gauge="pool-prize" is="-13325 -8960 -11173 -3534 -2332 -921 -1110"/>
    <weight gauge="pool-next" is="-22772 -17092 -13731 -25471 -17784 -11238 -8043"/>
  </model>
</estimate>
