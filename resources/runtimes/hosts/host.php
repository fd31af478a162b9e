<?php
// Forks a loaded interpreter for each call. See README.md.
// The closure keeps the host's names out of the bot's global scope. It returns only to run the bot.
require (static function (string $marker, string $mode, string $script): string {
    // What can start or signal other processes, or would read the host's own requests.
    $needsOwnProcess = '/\b(pcntl_|posix_|proc_|FFI\b|STDIN\b|(shell_exec|exec|system|passthru|popen|readline)\s*\()|php:\/\/(stdin|fd)|dev\/stdin|`/i';
    // How a script asks whether it is the main one, which an included script is not.
    $noticesHost = '/\b(debug_backtrace|get_included_files|get_required_files)\b/i';

    $report = static function (string $word) use ($marker): void {
        fwrite(STDERR, "$marker$word\n");
        fwrite(STDOUT, "$marker$word\n");
    };
    $readRequest = static function (): array {
        $line = fgets(STDIN);
        if ($line === false) {
            exit(0);
        }
        return preg_split('/[\t\n]/', $line, -1, PREG_SPLIT_NO_EMPTY);
    };

    $canFork = $mode === 'warm' && function_exists('pcntl_fork');
    $tree = new RecursiveDirectoryIterator(dirname($script), FilesystemIterator::SKIP_DOTS);
    foreach (new RecursiveIteratorIterator($tree) as $path => $_) {
        $text = file_get_contents($path);
        if (preg_match($noticesHost, $text)) {
            $report('cold');
            exit(0);
        }
        $canFork = $canFork && !preg_match($needsOwnProcess, $text);
    }
    unset($tree, $text, $_);

    $report($canFork ? 'warm' : 'once');
    $args = $readRequest();
    while ($canFork && ($child = pcntl_fork()) !== 0) {
        if ($child < 0) {
            $report('retry');
            exit(0);
        }
        pcntl_waitpid($child, $status);
        $report((string) (pcntl_wifsignaled($status) ? 128 + pcntl_wtermsig($status) : pcntl_wexitstatus($status)));
        $args = $readRequest();
    }

    // The random generators seed themselves on first use, which the host never makes.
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
