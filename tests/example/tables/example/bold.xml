<?xml version="1.0" encoding="UTF-8"?>
<doctrine id="bold" system="example" title="Everything into one assault">
  <decision step="orders">
    <pick verb="attack" key="yes"><most of="sent"/></pick>
  </decision>
</doctrine>
