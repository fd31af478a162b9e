# Loaded before every Ruby bot.

# Contest bots do not flush.
$stdout.sync = true

# The folders that its author would run the bot from: the main file's, and each one above it.
bot_folders = [File.dirname(File.expand_path($PROGRAM_NAME))]
until File.basename(bot_folders.last) == 'source' || bot_folders.last == File.dirname(bot_folders.last)
  bot_folders << File.dirname(bot_folders.last)
end
$LOAD_PATH.concat(bot_folders.flat_map { |folder| [folder, File.join(folder, 'lib')] })

# Bundler would stop at a Gemfile's test tools, which a bot does not need.
$LOADED_FEATURES << 'bundler/setup.rb'

# A bot works in a folder of its own, so "./plan" is looked for among its files too.
Object.prepend(Module.new do
  private

  define_method(:require) do |name|
    begin
      super(name)
    rescue LoadError => error
      raise unless error.path == name.to_s

      path = bot_folders.map { |folder| File.expand_path(name, folder) }
                        .find { |candidate| File.file?(candidate) || File.file?("#{candidate}.rb") }
      next super(path) if path
      raise if defined?(Gem)

      # Some of the standard library, such as matrix and prime, comes as gems.
      super('rubygems')
      super(name)
    end
  end
end)
