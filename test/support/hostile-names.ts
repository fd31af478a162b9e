/** Names that would do harm, or come out wrong, in an export that trusted them. */
export const hostileNames = [
  '</script><script>document.title="owned"</script>',
  '=1+1',
  ' @SUM(A1)\n-2',
  'a|b \\| "c", \'d\' & <img src=x onerror=alert(1)>',
  'bell\u0007 null\u0000 flip\u202e',
  'مصارع الحلبة 1',
  '机器人大战冠军机器人大战冠军机器人大战冠军 🤖',
  '[link](https://example.com) *bold* `code` www.example.com',
];
