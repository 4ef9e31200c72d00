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
         base="-11240 -8737 -204 2376 -8054 -4920"
         tide="-5 64 -133 -371 403 502 242 -656 -569 265 247 -10 15">
    <weight gauge="lead" is="8774 6515 3527 2247 1350 494"/>
    <weight gauge="to-earn" is="6380 4788 500 456 248 197"/>
    <weight gauge="banked" is="549 123 2312 995 168 621"/>
    <weight gauge="footholds" is="43 43 91 43 719 492"/>
    <weight gauge="pool-footholds" is="-30 -12 -12 -466 -298 -182"/>
    <weight gauge="gaps" is="-273 -54 -54 -54 -54 -76"/>
    <weight gauge="thin-line" is="-902 -941 -30 -568 -573 -469"/>
    <weight gauge="targets" is="364 216 613 324 19 27"/>
    <weight gauge="stranded" is="-211 -131 -55 -289 -1249 -313"/>
    <weight gauge="blocks" is="81 34 55 141 163 192"/>
    <weight gauge="pool" is="-258 -286 -190 -173 -109 -119"/>
    <weight gauge="share" is="20 391 453 680 1288 1579"/>
    <weight gauge="forward" is="175 108 3 3 3 3"/>
    <weight gauge="spearhead" is="8 27 8 8 68 48"/>
    <weight gauge="support" is="2603 2144 675 754 1625 107"/>
    <weight gauge="pool-support" is="-81 -909 -1090 -2612 -1128 -681"/>
    <weight gauge="research" is="4668 5213 1861 1247 81 4105"/>
    <weight gauge="economy" is="3744 2945 2226 134 134 1515"/>
    <weight gauge="prize" is="2555 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-930 -81 -267 -131 -1987 -670"/>
    <weight gauge="pool-next" is="-19296 -14483 -20270 -16681 -17096 -9143"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-850 1439 -7572 -6622 -6240 -10026"
         tide="12 -35 67 248 -189 -477 6 -18 522 499 -483 -288 139">
    <weight gauge="lead" is="10072 6895 5350 2279 1144 384"/>
    <weight gauge="to-earn" is="9775 7336 737 14411 737 817"/>
    <weight gauge="banked" is="2387 1452 1115 370 33 537"/>
    <weight gauge="footholds" is="13 13 13 158 274 156"/>
    <weight gauge="pool-footholds" is="-46 -1679 -1909 -292 -126 -46"/>
    <weight gauge="gaps" is="-89 -89 -89 -89 -89 -146"/>
    <weight gauge="thin-line" is="-2898 -828 -715 -296 -447 -372"/>
    <weight gauge="targets" is="14 14 14 237 14 14"/>
    <weight gauge="stranded" is="-736 -300 -427 -1079 -548 -45"/>
    <weight gauge="blocks" is="57 5 304 126 5 105"/>
    <weight gauge="pool" is="-3 -85 -39 -69 -3 -58"/>
    <weight gauge="share" is="24 24 182 399 1236 1660"/>
    <weight gauge="forward" is="162 102 5 5 5 5"/>
    <weight gauge="spearhead" is="12 99 12 12 12 12"/>
    <weight gauge="support" is="84 196 163 90 84 84"/>
    <weight gauge="pool-support" is="-80 -988 -908 -321 -228 -321"/>
    <weight gauge="research" is="169 323 966 692 3294 4710"/>
    <weight gauge="economy" is="128 128 458 1155 128 1857"/>
    <weight gauge="prize" is="357 357 357 1776 357 357"/>
    <weight gauge="pool-prize" is="-11264 -570 -3947 -16670 -13656 -7828"/>
    <weight gauge="pool-next" is="-32421 -24334 -13772 -22949 -16076 -10126"/>
  </model>
</estimate>
