/** One JSON value, kept in two copies. Each carries a serial number, so of two good ones the newer wins. */
import { FORMAT } from '../../shared/records/format';
import { parseStamped, type Reading, type Stamped } from '../../shared/records/reading';
import type { Folder } from './folder';
import { Queue } from './queue';
import { StoredFile } from './stored-file';

export interface DocumentKind<T> {
  /** Of the file, and of the field in it that holds the value. */
  name: string;
  read: (stamped: Stamped) => Reading<T>;
  /** Adds what we have changed since `base` to a value that has turned up on disk meanwhile. */
  merge: (base: T | null, ours: T, theirs: T) => T;
}

interface Copy {
  file: StoredFile;
  /** The serial of the value that it holds in the present format, if it does. */
  holds: number | null;
  /** While it has not been read yet: the serial that it must beat to be news. */
  rival: number | null;
}

interface Found<T> {
  value: T;
  serial: number;
  isPartial: boolean;
  /** It could not be read when the document was opened. */
  isLate: boolean;
}

/** Below any serial of the present format. */
const [NOTHING, OLDER] = [-2, -1];

function serialOf({ format, fields: { serial } }: Stamped): number {
  if (format !== FORMAT) return OLDER;
  return Number.isSafeInteger(serial) ? Math.max(0, Number(serial)) : 0;
}

export class Document<T> {
  /** Called when a value that could not be read at first has been. */
  onLate = (): void => undefined;
  #value: T | null = null;
  #serial = 0;
  /** The highest serial that is known to have been on disk. */
  #stored = NOTHING;
  #taken: T | null = null;
  /** What has turned up on disk since the owner took the value, and must not be saved over. */
  #unseen: T | null = null;
  #hasOpened = false;
  readonly #copies: Copy[];
  readonly #queue = new Queue();

  constructor(
    private readonly folder: Folder,
    private readonly kind: DocumentKind<T>,
  ) {
    this.#copies = ['json', 'backup.json'].map((ending) => ({
      file: new StoredFile(folder, `${kind.name}.${ending}`),
      holds: null,
      rival: NOTHING,
    }));
  }

  /** The latest value, whether or not it could be written. */
  get value(): T | null {
    return this.#value;
  }

  /** Reads both copies, and writes nothing. */
  async open(): Promise<void> {
    await this.#look();
    for (const copy of this.#copies) if (copy.rival !== null) copy.rival = this.#stored;
    this.#hasOpened = true;
    this.take();
  }

  /** The value, for an owner whose saves will build on it. */
  take(): T | null {
    this.#unseen = null;
    return (this.#taken = this.#value);
  }

  /** Says whether both copies hold the value, or a later one. */
  save(value: T): Promise<boolean> {
    this.#change(this.#merged(value, this.#unseen));
    return this.sync();
  }

  /** Looks at the disk, and then brings both copies up to date. */
  sync(): Promise<boolean> {
    return this.#queue.run(this.#sync);
  }

  drained(): Promise<void> {
    return this.#queue.drained();
  }

  #merged(ours: T, theirs: T | null): T {
    return theirs === null ? ours : this.kind.merge(this.#taken, ours, theirs);
  }

  /** Serials keep up with the clock as well, so that those of two computers can be compared. */
  #change(value: T): void {
    this.#value = value;
    this.#serial = Math.max(this.#serial + 1, Date.now());
  }

  async #look(): Promise<void> {
    const news = await Promise.all(this.#copies.map(({ file }) => file.readIfChanged()));
    const newest = this.#copies
      .flatMap((copy, at) => (news[at] && this.#read(copy, news[at].bytes)) ?? [])
      .sort((a, b) => b.serial - a.serial || Number(a.isPartial) - Number(b.isPartial))
      .at(0);
    if (newest) this.#adopt(newest);

    const isDamaged = this.#copies.some(({ file }, at) => news[at] && file.keepsake === 'damaged');
    if (isDamaged || (newest && news[0]?.bytes === null))
      this.folder.tellOfDamage(newest ? newest.isPartial : this.#value === null);
  }

  /** Notes what a copy holds, and gives that if it is news. */
  #read(copy: Copy, bytes: Buffer | null): Found<T> | null {
    const { file, rival } = copy;
    copy.holds = copy.rival = null;
    if (!bytes) return null;
    const stamped = parseStamped(new TextDecoder().decode(bytes));
    const reading = this.kind.read(stamped);
    if ('problem' in reading) {
      if (reading.problem === 'newer') this.folder.freeze('newer');
      else file.keepsake = 'damaged';
      return null;
    }
    const { value, isPartial = false } = reading;
    const serial = serialOf(stamped);
    if (isPartial || serial === OLDER) file.keepsake = isPartial ? 'damaged' : 'older';
    else copy.holds = serial;
    const isLate = this.#hasOpened && rival !== null;
    return serial > (rival ?? this.#stored) ? { value, serial, isPartial, isLate } : null;
  }

  #adopt({ value, serial, isLate }: Found<T>): void {
    this.#stored = Math.max(this.#stored, serial);
    this.#serial = Math.max(this.#serial, serial);
    this.#unseen = this.#unseen === null ? value : this.#merged(this.#unseen, value);
    if (this.#value === null) this.#value = value;
    else this.#change(this.#merged(this.#value, value));
    if (isLate) this.onLate();
  }

  readonly #sync = async (): Promise<boolean> => {
    await this.#look();
    const readable = this.#copies.filter(({ file }) => file.isReadable);
    let isSaved = readable.length === this.#copies.length;
    // The only good copy may be one that cannot be read, and a twin with a higher serial would replace it.
    if (this.#stored === NOTHING && !isSaved) return false;
    const [value, serial] = [this.#value, this.#serial];
    let bytes: Buffer | undefined;
    for (const copy of readable) {
      const { file } = copy;
      const isWritten = await this.folder.write(file.name, async () => {
        if (value === null) return file.keepsake ? file.retire() : undefined;
        if (copy.holds === serial) return;
        bytes ??= Buffer.from(JSON.stringify({ format: FORMAT, serial, [this.kind.name]: value }));
        await file.replace(bytes);
        copy.holds = serial;
        this.#stored = Math.max(this.#stored, serial);
      });
      isSaved &&= isWritten;
    }
    return isSaved;
  };
}
