/**
 * The Python that surrounds a student's program in one run. It tells the grader of each question,
 * so that prompts stay apart from answers and each reply can suit its prompt. It works on Python
 * 2.7 too, and imports little, because every import is paid for once per program.
 */
export const PYTHON_WRAPPER = String.raw`
import atexit, binascii, io, os, random, resource, signal, sys, time
PYTHON_2 = sys.version_info[0] == 2
builtins = __import__('__builtin__' if PYTHON_2 else 'builtins')
MARK, TIMEOUT, MEMORY_LIMIT, FILE_LIMIT = sys.argv[1], float(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4])
ORIGINALS, NAMES = sys.argv[5], sys.argv[6:]
FROM_GRADER, TO_GRADER = os.dup(0), os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
LONGEST_SKIPPED_PAUSE, ALL_SKIPPED_PAUSES = 20, 300
screen = sys.stdout

def tell(*fields):
    try:
        screen.flush()
    except Exception:
        pass
    raw = [f if isinstance(f, bytes) else f.encode('utf-8', 'replace') for f in fields]
    # The end of a long prompt is its question, and a short write reaches the pipe in one piece.
    os.write(TO_GRADER, MARK.encode() + b' '.join(binascii.hexlify(f[-1500:]) for f in raw) + b'\n')

def hear():
    heard = b''
    while not heard.endswith(b'\n'):
        more = os.read(FROM_GRADER, 65536)
        if not more:
            os._exit(0)
        heard += more
    return heard[:-1].split(b'\n')[-1]

class Keyboard(io.RawIOBase):
    prompt, waiting = '', b''
    def readable(self):
        return True
    def fileno(self):
        return 0
    def readinto(self, space):
        if not self.waiting:
            prompt, Keyboard.prompt = Keyboard.prompt, ''
            tell('ask', prompt)
            reply = hear()
            if reply == b'stop':
                os._exit(0)
            self.waiting = b'' if reply == b'end' else reply[len('line '):] + b'\n'
        given, self.waiting = self.waiting[:len(space)], self.waiting[len(space):]
        space[:len(given)] = given
        return len(given)

def read_line(prompt=''):
    Keyboard.prompt = '%s' % (prompt,)
    line = sys.stdin.readline()
    if not line:
        raise EOFError('EOF when reading a line')
    return line.rstrip('\n')

def connect_keyboard():
    keys = io.BufferedReader(Keyboard())
    sys.stdin = sys.__stdin__ = keys if PYTHON_2 else io.TextIOWrapper(keys, 'utf-8')
    builtins.input = read_line
    if PYTHON_2:
        builtins.raw_input = read_line
        builtins.input = lambda prompt='': eval(read_line(prompt), sys._getframe(1).f_globals)
    real_open = builtins.open
    def open_or_keyboard(file, mode='r', *more, **named):
        if file in (0, '/dev/stdin'):
            return keys if 'b' in mode else sys.stdin
        return real_open(file, mode, *more, **named)
    builtins.open = open_or_keyboard

def skip_theatre():
    real_sleep, real_system, skipped = time.sleep, os.system, [0]
    def sleep(seconds):
        skipped[0] += seconds
        if not 0 <= seconds <= LONGEST_SKIPPED_PAUSE or skipped[0] > ALL_SKIPPED_PAUSES:
            real_sleep(seconds)
    def system(command):
        if command.lower().split(' ')[0] in ('cls', 'clear', 'pause', 'color', 'title', 'mode'):
            return 0
        screen.flush()
        return real_system(command)
    time.sleep, os.system = sleep, system

def set_limit(kind, most):
    try:
        resource.setrlimit(kind, (most, most))
    except (ValueError, OSError):
        pass

def places(frames):
    return '\n'.join('%s:%s' % (os.path.basename(f.f_code.co_filename), line) for f, line in frames[-8:])

def out_of_time(number, frame):
    frames = []
    while frame:
        frames.insert(0, (frame, frame.f_lineno))
        frame = frame.f_back
    tell('hang', places(frames), 'deep' if sum(f.f_code is frames[-1][0].f_code for f, _ in frames) > 5 else '')
    os._exit(0)

def tell_crash(error, trace):
    frames = []
    while trace:
        frames.append((trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    where, message = places(frames[1:]), str(error)
    if isinstance(error, SyntaxError):
        where += '\n%s:%s' % (os.path.basename(error.filename or ''), error.lineno)
        message = str(error.msg)
    tell('crash', where, type(error).__name__, message[:300])

def steer_chance(forced):
    real, made = random._inst._randbelow, []
    def below(size, *more):
        value = real(size, *more)
        if len(made) < len(forced):
            value = forced[len(made)] % size
        if len(made) < 1000:
            made.append(value)
            tell('draw', str(size), str(value))
        return value
    random._inst._randbelow = below

def run_program(luck, forced, source):
    set_limit(resource.RLIMIT_AS, MEMORY_LIMIT)
    set_limit(resource.RLIMIT_FSIZE, FILE_LIMIT)
    set_limit(resource.RLIMIT_CORE, 0)
    signal.signal(signal.SIGALRM, out_of_time)
    signal.setitimer(signal.ITIMER_REAL, TIMEOUT)
    connect_keyboard()
    skip_theatre()
    random.seed(luck)
    steer_chance(forced)
    if 'numpy.random' in sys.modules:
        sys.modules['numpy.random'].seed(luck)
    main = type(sys)('__main__')
    main.__file__, main.__builtins__ = os.path.abspath(NAMES[0]), builtins
    # Python 2 empties a module that nothing holds, and the one being replaced is this code.
    sys.modules['__grader__'], sys.modules['__main__'] = sys.modules['__main__'], main
    sys.argv, sys.path[0] = NAMES[:1], os.getcwd()
    try:
        exec(compile(source, NAMES[0], 'exec'), main.__dict__)
        if 'threading' in sys.modules:
            sys.modules['threading']._shutdown()
        atexit._run_exitfuncs()
    except SystemExit as leaving:
        if leaving.code is not None and not isinstance(leaving.code, int):
            screen.write('%s\n' % (leaving.code,))
    except BaseException as error:
        if isinstance(error, MemoryError):
            main.__dict__.clear()
        tell_crash(error, sys.exc_info()[2])
    sys.stdout.flush()
    sys.stderr.flush()
`;
