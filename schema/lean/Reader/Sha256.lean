/-! SHA-256 (FIPS 180-4). A hash finds accidents and names parts; no theorem depends on it. -/
namespace Chomp.Reader

/-- The first 32 bits of the fractional part of the k-th root of p. -/
private def rootBits (k p : Nat) : UInt32 :=
  .ofNat <| (List.range 40).foldr (init := 0) fun bit root =>
    if (root + 2 ^ bit) ^ k ≤ p * 2 ^ (32 * k) then root + 2 ^ bit else root

private def primes : Array Nat := (Array.range 312).filter fun n => 1 < n && (List.range' 2 (n - 2)).all (n % · ≠ 0)

private def roundConstants : Array UInt32 := primes.map (rootBits 3)

@[inline] private def rotate (x n : UInt32) : UInt32 := x >>> n ||| x <<< (32 - n)

private def compress (state : Array UInt32) (bytes : ByteArray) (start : Nat) : Array UInt32 := Id.run do
  let mut w : Array UInt32 := .mkEmpty 64
  for i in [0:16] do
    w := w.push (Nat.fold 4 (fun j _ word => word <<< 8 ||| bytes[start + 4 * i + j]!.toUInt32) 0)
  for i in [16:64] do
    let (x, y) := (w[i - 15]!, w[i - 2]!)
    w := w.push (w[i - 16]! + (rotate x 7 ^^^ rotate x 18 ^^^ x >>> 3) + w[i - 7]!
      + (rotate y 17 ^^^ rotate y 19 ^^^ y >>> 10))
  let mut (a, b, c, d) := (state[0]!, state[1]!, state[2]!, state[3]!)
  let mut (e, f, g, h) := (state[4]!, state[5]!, state[6]!, state[7]!)
  for i in [0:64] do
    let t := h + (rotate e 6 ^^^ rotate e 11 ^^^ rotate e 25) + (e &&& f ^^^ ~~~e &&& g) + roundConstants[i]! + w[i]!
    let u := (rotate a 2 ^^^ rotate a 13 ^^^ rotate a 22) + (a &&& b ^^^ a &&& c ^^^ b &&& c)
    (a, b, c, d, e, f, g, h) := (t + u, a, b, c, d + t, e, f, g)
  return state.zipWith (· + ·) #[a, b, c, d, e, f, g, h]

def sha256 (message : ByteArray) : String :=
  let padding := Array.replicate (63 - (message.size + 8) % 64) 0
  let length := (Array.range 8).map fun i => UInt8.ofNat (message.size * 8 / 256 ^ (7 - i))
  let bytes := message.push 0x80 ++ ⟨padding ++ length⟩
  let state := Nat.fold (bytes.size / 64) (fun i _ state => compress state bytes (64 * i)) ((primes.take 8).map (rootBits 2))
  String.join (state.toList.map (·.toBitVec.toHex))

end Chomp.Reader
