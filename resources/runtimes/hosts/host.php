<?php
// Forks a loaded interpreter for each call. See README.md.
// The closure keeps the host's names out of the bot's global scope. It returns only to run the bot.
require (static function (string $marker, string $mode, string $script): string {
    // What can start or signal other processes, or would read the host's own requests.
    $needsOwnProcess = '/\b(pcntl_|posix_|proc_|FFI\b|STDIN\b|(shell_exec|exec|system|passthru|popen|readline)\s*\()|php:\/\/(stdin|fd)|dev\/stdin|`/i';
    // How a script asks whether it is the main one, which an included script is not.
    $noticesHost = '/\b(debug_backtrace|get_included_files|get_required_files)\b/i';
    $mayGiveStatus = '/\b(exit|die)\s*\(\s*(?![\s\'")]|0\s*\))/i';

    $report = static function (string $word) use ($marker): void {
        fwrite(STDERR, "$marker$word\n");
        if (!fwrite(STDOUT, "$marker$word\n")) {
            exit(0); // Ringside has gone.
        }
    };

    $code = '';
    $tree = new RecursiveDirectoryIterator(dirname($script), FilesystemIterator::SKIP_DOTS);
    foreach (new RecursiveIteratorIterator($tree) as $path => $_) {
        $code .= strpos(file_get_contents($path), '<?') === false ? '' : php_strip_whitespace($path);
    }
    unset($tree, $_);
    if (preg_match($noticesHost, $code)) {
        $report('cold');
        exit(0);
    }
    $canFork = $mode === 'warm' && function_exists('pcntl_fork') && !preg_match($needsOwnProcess, $code);
    $canExitQuickly = $canFork && function_exists('posix_kill') && !preg_match($mayGiveStatus, $code);

    // Most of a call is PHP taking itself apart. Streams are closed last of all that a bot can
    // observe, newest first, so when this one closes a child that has gone well can simply stop.
    $lastToClose = new class {
        public static $stream;
        public $context;

        public function stream_open(): bool
        {
            return true;
        }

        public function stream_close(): void
        {
            $fatal = E_ERROR | E_PARSE | E_COMPILE_ERROR | E_USER_ERROR | E_RECOVERABLE_ERROR;
            if (((error_get_last()['type'] ?? 0) & $fatal) === 0) {
                posix_kill(getmypid(), SIGUSR1);
            }
        }
    };
    stream_wrapper_register('ringside', get_class($lastToClose));

    $report($canFork ? 'warm' : 'once');
    // Ahead of the request, so that no call waits for the fork. If it fails, the host is the bot.
    while ($canFork && ($child = pcntl_fork()) > 0) {
        pcntl_waitpid($child, $status);
        $signal = pcntl_wifsignaled($status) ? pcntl_wtermsig($status) : 0;
        $report((string) ($signal === SIGUSR1 ? 0 : ($signal ? 128 + $signal : pcntl_wexitstatus($status))));
    }
    if ($canExitQuickly && $child === 0) {
        $lastToClose::$stream = fopen('ringside://', 'r');
    }

    $request = fgets(STDIN);
    if ($request === false) {
        exit(0);
    }
    // The random generators seed themselves on first use, which the host never makes.
    $args = preg_split('/[\t\n]/', $request, -1, PREG_SPLIT_NO_EMPTY);
    $GLOBALS['argv'] = $_SERVER['argv'] = array_merge([$script], $args);
    $GLOBALS['argc'] = $_SERVER['argc'] = count($args) + 1;
    foreach (['PHP_SELF', 'SCRIPT_NAME', 'SCRIPT_FILENAME', 'PATH_TRANSLATED'] as $name) {
        $_SERVER[$name] = $script;
    }
    $_SERVER['REQUEST_TIME'] = time();
    $_SERVER['REQUEST_TIME_FLOAT'] = microtime(true);
    clearstatcache(true);
    return $script;
})($argv[1], $argv[2], $argv[3]);
