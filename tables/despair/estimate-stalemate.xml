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
         base="1477 -2681 -6892 -3053 -12899 -10127"
         tide="0 50 -115 -289 359 304 168 -419 -413 110 101 255 -129">
    <weight gauge="lead" is="5375 4038 1562 1389 995 301"/>
    <weight gauge="to-earn" is="1027 770 770 1920 770 770"/>
    <weight gauge="banked" is="3839 2751 3882 2263 951 1367"/>
    <weight gauge="footholds" is="83 44 63 74 60 44"/>
    <weight gauge="pool-footholds" is="-80 -12 -12 -18 -12 -12"/>
    <weight gauge="gaps" is="-3020 -2845 -338 -78 -197 -78"/>
    <weight gauge="thin-line" is="-1227 -924 -275 -361 -211 -132"/>
    <weight gauge="targets" is="61 17 29 205 74 26"/>
    <weight gauge="stranded" is="-1174 -518 -300 -144 -149 -392"/>
    <weight gauge="blocks" is="147 111 310 173 194 105"/>
    <weight gauge="pool" is="-5 -89 -119 -151 -52 -51"/>
    <weight gauge="share" is="491 846 899 805 1707 1753"/>
    <weight gauge="forward" is="10 9 6 11 6 6"/>
    <weight gauge="spearhead" is="13 12 12 12 12 12"/>
    <weight gauge="support" is="975 744 105 125 1303 105"/>
    <weight gauge="pool-support" is="-2042 -1860 -1274 -1810 -962 -305"/>
    <weight gauge="research" is="1313 1231 715 899 102 1687"/>
    <weight gauge="economy" is="203 153 847 605 153 760"/>
    <weight gauge="prize" is="12878 9728 4284 2504 2000 2000"/>
    <weight gauge="pool-prize" is="-2439 -789 -617 -245 -4446 -245"/>
    <weight gauge="pool-next" is="-16760 -12579 -11571 -9605 -14350 -9152"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-5425 -7978 -8199 -7367 -8682 -9619"
         tide="18 -26 42 169 -152 -281 36 -62 418 146 -308 21 -18">
    <weight gauge="lead" is="7017 5401 3456 2720 1211 475"/>
    <weight gauge="to-earn" is="582 436 147 3003 147 147"/>
    <weight gauge="banked" is="2507 2238 2076 1393 462 1067"/>
    <weight gauge="footholds" is="33 12 80 456 266 142"/>
    <weight gauge="pool-footholds" is="-43 -228 -43 -201 -43 -56"/>
    <weight gauge="gaps" is="-83 -83 -83 -83 -83 -83"/>
    <weight gauge="thin-line" is="-3527 -2687 -504 -552 -277 -44"/>
    <weight gauge="targets" is="15 15 773 106 15 15"/>
    <weight gauge="stranded" is="-678 -145 -58 -58 -58 -337"/>
    <weight gauge="blocks" is="196 165 97 55 180 101"/>
    <weight gauge="pool" is="-5 -5 -5 -69 -52 -73"/>
    <weight gauge="share" is="43 501 492 914 1038 1382"/>
    <weight gauge="forward" is="5 5 5 5 5 5"/>
    <weight gauge="spearhead" is="11 11 11 11 11 11"/>
    <weight gauge="support" is="1351 1225 104 104 480 104"/>
    <weight gauge="pool-support" is="-66 -66 -423 -210 -596 -66"/>
    <weight gauge="research" is="341 128 128 545 391 1469"/>
    <weight gauge="economy" is="192 144 144 144 144 498"/>
    <weight gauge="prize" is="300 1780 2980 2350 300 486"/>
    <weight gauge="pool-prize" is="-2429 -782 -1638 -1512 -5728 -782"/>
    <weight gauge="pool-next" is="-28660 -21511 -12891 -19565 -14544 -9168"/>
  </model>
</estimate>
