# A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
# Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.
$stdout.sync = true

def read_numbers
  line = $stdin.gets or exit # The match is over.
  line.split.map(&:to_i)
end

base_x, base_y = read_numbers
hero_count = read_numbers.first
# Where the heroes wait: a little way out from our corner.
post = base_x.zero? ? [3000, 3000] : [base_x - 3000, base_y - 3000]

loop do
  health, mana = read_numbers
  _enemy_health, _enemy_mana = read_numbers
  # id type x y shieldLife isControlled health vx vy nearBase threatFor
  entities = Array.new(read_numbers.first) { read_numbers }

  # Type 0 is a monster, and threatFor 1 means that it is heading for our base.
  threats = entities.select { |_id, type, *, threat_for| type.zero? && threat_for == 1 }
  places = threats.map { |_id, _type, x, y| [x, y] }
  target = places.min_by { |x, y| Math.hypot(x - base_x, y - base_y) } || post

  # Whatever goes to stderr is shown in the replay.
  $stderr.puts "health #{health}, mana #{mana}"
  hero_count.times { puts "MOVE #{target.join(' ')}" }
end
