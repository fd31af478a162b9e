# A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
# Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
$stdout.sync = true

def read_numbers
  line = $stdin.gets or exit # The match is over.
  line.split.map(&:to_i)
end

seats, me, _laps, gate_count, rock_count = read_numbers
gates = Array.new(gate_count) { read_numbers }
_rocks = Array.new(rock_count) { read_numbers }

loop do
  x, y, vx, vy, energy, passed = Array.new(seats) { read_numbers }[me]
  gate_x, gate_y = gates[passed % gate_count]

  # Whatever goes to stderr is shown in the replay.
  $stderr.puts "speed #{vx} #{vy}, energy #{energy}"
  # A push that is longer than 100 is shortened, so only its direction matters here.
  puts "#{gate_x - x} #{gate_y - y}"
end
