/** The certificates among what is chosen or dropped. Of a folder, as on the command line, only `.json` files count. */

export type Named = [name: string, file: Blob];

/** Hidden files and folders are left out: commands keep in one what they replace. */
const isJson = ([name]: Named): boolean => /\.json$/i.test(name) && !name.includes("/.");

async function within(entry: FileSystemEntry): Promise<Named[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Named[]];
  // A reader gives its entries in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.filter(isJson);
    found.push(...(await Promise.all(batch.map(within))).flat());
  }
}

/** It must be called while the drop is handled. */
export async function dropped({ items }: DataTransfer): Promise<Named[]> {
  const of = (item: DataTransferItem): Promise<Named[]> | Named[] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return within(entry);
    return file ? [[file.name, file]] : [];
  };
  return (await Promise.all([...items].map(of))).flat();
}

export function chosen(input: HTMLInputElement): Named[] {
  const files = [...(input.files ?? [])].map((file): Named => [file.webkitRelativePath || file.name, file]);
  return input.webkitdirectory ? files.filter(isJson) : files;
}
