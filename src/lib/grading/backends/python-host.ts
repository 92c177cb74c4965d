import { PYTHON_WRAPPER } from './python-wrapper.js';

/**
 * Python takes far longer to start than a beginner's program takes to run. So it starts once per
 * program, and forks for each run: a new process, in a new group, in a clean copy of the files.
 * It never learns a right answer, so a program gains nothing by prying into it.
 */
export const PYTHON_HOST = String.raw`${PYTHON_WRAPPER}
SOURCES = [open(os.path.join(ORIGINALS, name), 'rb').read() for name in NAMES]

def adopt_orphans():
    # Process 1, as this is in the sandbox, does so anyway.
    if os.getpid() != 1 and sys.platform.startswith('linux'):
        try:
            import ctypes
            PR_SET_CHILD_SUBREAPER = 36
            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        except Exception:
            pass

def load_ahead():
    # Libraries that are slow to import, and do nothing when they are. Each run then finds them loaded.
    words = set(b' '.join(SOURCES).replace(b',', b' ').replace(b'.', b' ').split())
    for name in 'collections datetime decimal fractions json re statistics string numpy scipy.stats pandas sympy'.split():
        top = name.split('.')[0]
        if top.encode() in words and not any(own.startswith(top) for own in NAMES):
            try:
                __import__(name)
            except Exception:
                pass

def kill(process):
    try:
        os.kill(process, signal.SIGKILL)
        return True
    except OSError:
        return False

def parent_of(process):
    try:
        return int(open('/proc/%s/stat' % process).read().rsplit(')', 1)[1].split()[1])
    except (EnvironmentError, IndexError):
        return None

def has_living_children():
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
        return True
    except OSError:
        return False

def end_leftovers(group):
    found = has_living_children()
    found = kill(-group) or found
    # A child can leave its group, but as an orphan it comes back here.
    while has_living_children():
        for name in os.listdir('/proc'):
            if name.isdigit() and parent_of(name) == os.getpid():
                kill(int(name))
    return found

def make_copy():
    folder = os.path.abspath('run-' + binascii.hexlify(os.urandom(6)).decode())
    for name, source in zip(NAMES, SOURCES):
        path = os.path.join(folder, name)
        if not os.path.isdir(os.path.dirname(path)):
            os.makedirs(os.path.dirname(path))
        with open(path, 'wb') as copy:
            copy.write(source)
        os.utime(path, (0, 0))
    return folder

def changes_in(folder):
    # Whatever is written gets a later time than the copies were given.
    try:
        found = dict(
            (os.path.join(parent, name)[len(folder) + 1:], os.lstat(os.path.join(parent, name)).st_mtime)
            for parent, folders, files in os.walk(folder) for name in folders + files)
    except OSError:
        found = {}
    is_own_folder = lambda name: any(own.startswith(name + '/') for own in NAMES)
    return sorted(name for name in set(NAMES) | set(found) if found.get(name) != 0 and not is_own_folder(name))

def wait_for(child):
    # The run keeps its own time. This is for one that has stopped its clock.
    signal.signal(signal.SIGALRM, lambda *_: (tell('hang', ''), kill(-child)))
    signal.setitimer(signal.ITIMER_REAL, TIMEOUT + 0.5)
    while True:
        try:
            status = os.waitpid(child, 0)[1]
            signal.setitimer(signal.ITIMER_REAL, 0)
            return status
        except OSError:
            pass

def serve(request, folder):
    child = os.fork()
    if child == 0:
        try:
            os.setsid()
            tell('start', str(os.getpid()))
            os.chdir(folder)
            os.environ['HOME'] = os.environ['TMPDIR'] = folder
            run_program(int(request[1]), [int(n) for n in request[2].split(b',') if n], binascii.unhexlify(request[3]).decode('utf-8') if request[3:] else SOURCES[0])
        finally:
            os._exit(0)
    status = wait_for(child)
    left = end_leftovers(child)
    changes = changes_in(folder)
    killer = os.WTERMSIG(status) if os.WIFSIGNALED(status) else ''
    tell('end', str(killer), 'left' if left else '', '\0'.join(changes[:5]))
    return changes

adopt_orphans()
load_ahead()
# The first use of the compiler sets up much that the runs can then share.
compile('pass', '', 'exec')
copy = None
while True:
    request = hear().split(b' ')
    if request[:1] == [b'run']:
        # A copy that a run left untouched is as good as a new one, and far cheaper.
        copy = copy or make_copy()
        if serve(request, copy):
            copy = None
`;
