<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, kept to show that it does not pay. -->
<doctrine id="chemist" system="despair" title="Gas before all else" source="house" extends="blocks">
  <about>Buys gas whenever it can, however far ahead of the pool's masks it already is.</about>

  <decision step="production">
    <pick verb="buy" where="item gas"/>
  </decision>
</doctrine>
