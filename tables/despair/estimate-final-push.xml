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
         base="-10481 -9514 1690 3051 -6938 44"
         tide="-3 26 -61 -291 187 584 213 -633 -526 296 214 -41 27">
    <weight gauge="lead" is="8969 6480 3645 2282 1255 423"/>
    <weight gauge="to-earn" is="10684 8019 3574 197 1993 1260"/>
    <weight gauge="banked" is="340 32 2021 650 32 721"/>
    <weight gauge="footholds" is="43 43 170 43 584 509"/>
    <weight gauge="pool-footholds" is="-237 -114 -12 -635 -287 -165"/>
    <weight gauge="gaps" is="-4299 -1881 -52 -52 -52 -119"/>
    <weight gauge="thin-line" is="-1127 -262 -30 -764 -550 -359"/>
    <weight gauge="targets" is="96 19 417 496 174 23"/>
    <weight gauge="stranded" is="-663 -431 -54 -54 -521 -259"/>
    <weight gauge="blocks" is="136 65 26 187 240 208"/>
    <weight gauge="pool" is="-342 -333 -289 -206 -180 -199"/>
    <weight gauge="share" is="20 304 20 308 810 630"/>
    <weight gauge="forward" is="113 54 3 3 3 3"/>
    <weight gauge="spearhead" is="8 8 8 8 8 24"/>
    <weight gauge="support" is="4912 3303 1468 1154 1723 107"/>
    <weight gauge="pool-support" is="-863 -868 -81 -2238 -1166 -899"/>
    <weight gauge="research" is="3493 3981 1412 441 80 3472"/>
    <weight gauge="economy" is="1699 2288 2023 134 134 1542"/>
    <weight gauge="prize" is="2919 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-964 -405 -664 -104 -3525 -1990"/>
    <weight gauge="pool-next" is="-16845 -12643 -25918 -18440 -16029 -9512"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-9717 776 -11019 -11726 -7373 -6991"
         tide="12 -49 95 241 -204 -468 23 2 479 450 -453 -242 117">
    <weight gauge="lead" is="9629 6535 5824 2552 1077 357"/>
    <weight gauge="to-earn" is="11364 8530 737 12963 737 763"/>
    <weight gauge="banked" is="2335 1358 515 33 33 721"/>
    <weight gauge="footholds" is="13 13 13 451 337 185"/>
    <weight gauge="pool-footholds" is="-1294 -1055 -2302 -207 -46 -46"/>
    <weight gauge="gaps" is="-1874 -89 -89 -89 -89 -380"/>
    <weight gauge="thin-line" is="-43 -43 -363 -43 -404 -233"/>
    <weight gauge="targets" is="14 14 14 309 14 14"/>
    <weight gauge="stranded" is="-45 -286 -727 -1226 -529 -264"/>
    <weight gauge="blocks" is="22 5 334 128 5 73"/>
    <weight gauge="pool" is="-38 -77 -9 -18 -3 -55"/>
    <weight gauge="share" is="24 24 222 683 1282 1056"/>
    <weight gauge="forward" is="39 32 11 5 5 5"/>
    <weight gauge="spearhead" is="84 191 12 12 12 12"/>
    <weight gauge="support" is="4528 84 667 471 111 84"/>
    <weight gauge="pool-support" is="-80 -711 -867 -347 -80 -183"/>
    <weight gauge="research" is="3089 572 170 170 2906 3976"/>
    <weight gauge="economy" is="1459 127 751 222 344 953"/>
    <weight gauge="prize" is="548 352 352 352 352 352"/>
    <weight gauge="pool-prize" is="-583 -583 -583 -10509 -12011 -7188"/>
    <weight gauge="pool-next" is="-37243 -27953 -16574 -23925 -15021 -10011"/>
  </model>
</estimate>
