/** What the player is told about their files. `saved` takes back a `cannot-save`, and `readable` an `unreadable`. */
export type StorageNews =
  'recovered' | 'damaged' | 'newer' | 'unreadable' | 'readable' | 'cannot-save' | 'saved';
