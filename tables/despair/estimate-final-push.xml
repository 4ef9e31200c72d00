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
         base="-3328 -8627 -7819 -2962 -6914 -1042"
         tide="4 40 -90 -542 538 678 81 -660 -439 8 484 -232 129">
    <weight gauge="lead" is="9024 6634 2887 1999 1399 414"/>
    <weight gauge="to-earn" is="9290 6973 297 1251 197 197"/>
    <weight gauge="banked" is="917 920 3017 1819 297 1002"/>
    <weight gauge="footholds" is="131 42 431 384 637 404"/>
    <weight gauge="pool-footholds" is="-34 -15 -12 -261 -242 -144"/>
    <weight gauge="gaps" is="-50 -445 -50 -50 -50 -50"/>
    <weight gauge="thin-line" is="-970 -798 -28 -250 -350 -109"/>
    <weight gauge="targets" is="560 438 361 153 19 19"/>
    <weight gauge="stranded" is="-1232 -50 -50 -247 -196 -137"/>
    <weight gauge="blocks" is="3 5 66 92 171 181"/>
    <weight gauge="pool" is="-144 -174 -44 -118 -106 -179"/>
    <weight gauge="share" is="34 793 1234 973 1105 737"/>
    <weight gauge="forward" is="62 51 3 3 3 3"/>
    <weight gauge="spearhead" is="9 9 9 9 20 15"/>
    <weight gauge="support" is="222 1264 216 921 1027 212"/>
    <weight gauge="pool-support" is="-80 -80 -80 -1627 -1139 -284"/>
    <weight gauge="research" is="4378 2167 767 1484 81 2114"/>
    <weight gauge="economy" is="135 135 1026 543 321 607"/>
    <weight gauge="prize" is="11319 8582 4015 2431 2000 2000"/>
    <weight gauge="pool-prize" is="-70 -81 -732 -641 -896 -596"/>
    <weight gauge="pool-next" is="-22878 -17171 -17381 -15061 -18871 -9799"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="1132 -554 -10355 -7069 -7272 -5072"
         tide="15 -53 99 312 -271 -555 244 -224 529 467 -460 -196 98">
    <weight gauge="lead" is="10621 7759 4665 2322 1330 396"/>
    <weight gauge="to-earn" is="10942 8213 737 5013 737 737"/>
    <weight gauge="banked" is="1107 972 2200 799 33 840"/>
    <weight gauge="footholds" is="61 13 13 353 336 192"/>
    <weight gauge="pool-footholds" is="-2274 -1969 -1614 -522 -202 -113"/>
    <weight gauge="gaps" is="-161 -84 -84 -272 -84 -84"/>
    <weight gauge="thin-line" is="-424 -196 -1765 -430 -179 -40"/>
    <weight gauge="targets" is="14 14 14 172 47 14"/>
    <weight gauge="stranded" is="-1329 -44 -413 -687 -293 -197"/>
    <weight gauge="blocks" is="54 43 223 85 73 126"/>
    <weight gauge="pool" is="-20 -73 -3 -45 -64 -160"/>
    <weight gauge="share" is="24 278 1044 670 1232 923"/>
    <weight gauge="forward" is="5 5 31 5 5 5"/>
    <weight gauge="spearhead" is="242 40 12 12 12 12"/>
    <weight gauge="support" is="350 287 85 85 383 176"/>
    <weight gauge="pool-support" is="-1312 -576 -960 -484 -559 -141"/>
    <weight gauge="research" is="462 169 169 169 1311 2458"/>
    <weight gauge="economy" is="3916 127 496 127 127 801"/>
    <weight gauge="prize" is="7790 1228 2712 1334 371 371"/>
    <weight gauge="pool-prize" is="-609 -609 -609 -609 -1396 -901"/>
    <weight gauge="pool-next" is="-28456 -21358 -16638 -19882 -18974 -10053"/>
  </model>
</estimate>
