<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category>
      <text>top/Priorwise/Quizzes/Odds and the strength of evidence</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 01</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Your odds that it will rain tomorrow are 2:7, with the number for rain first. What is your probability of rain?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;There are two cases for and seven against, so rain has &lt;span&gt;2 out of 9&lt;/span&gt;.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>2/7</text>
      <feedback format="html">
        <text>&lt;p&gt;That compares rain with no rain. A probability compares rain with all the cases, for and against together.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>7/9</text>
      <feedback format="html">
        <text>&lt;p&gt;That is the probability of no rain. The first number of the odds is the one for rain.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>2/9</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>2/5</text>
      <feedback format="html">
        <text>&lt;p&gt;That would be the odds if the &lt;em&gt;probability&lt;/em&gt; were 2/7. You have converted in the wrong direction.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="numerical">
    <name>
      <text>odds, question 02</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Of the children brought to a clinic with a fever, 10% have measles. Spots in the mouth appear in 60% of those with
measles, and in 4% of the others. What is the likelihood ratio of the spots, for measles against no measles?&lt;/p&gt;&lt;p&gt;&lt;em&gt;Type a decimal, with no fraction bar, unit or % sign. If you round, keep at least 3 significant figures: anything within 0.5% of the exact value counts.&lt;/em&gt;&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The answer is &lt;strong&gt;15&lt;/strong&gt;.&lt;/p&gt;&lt;p&gt;Divide one likelihood by the other: 60% ÷ 4% = &lt;span&gt;15&lt;/span&gt;. The 10% is the prior, which plays no
part in the ratio.&lt;/p&gt;&lt;ol class="pw-solution"&gt;&lt;li&gt;Suppose that “measles” is true. What is the chance of “spots”?&lt;div class="pw-sums"&gt;&lt;div&gt;Likelihood for “measles”: &lt;b&gt;60%&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Now suppose that it is false. What is the chance of “spots”?&lt;div class="pw-sums"&gt;&lt;div&gt;Likelihood for its rival: &lt;b&gt;4%&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Divide the likelihood for “measles” by the other one.&lt;div class="pw-sums"&gt;&lt;div&gt;Bayes factor: &lt;b&gt;60% ÷ 4% = 15&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;/ol&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <answer fraction="100">
      <text>15</text>
      <tolerance>0.075</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;Right.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.066667</text>
      <tolerance>0.000334</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have divided the wrong way round: 4% ÷ 60% = 1/15 ≈ 0.0667. The likelihood for “measles” goes on top.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.56</text>
      <tolerance>0.0028</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have subtracted the likelihoods: 60% − 4% = 14/25 = 0.56. The factor is their ratio: divide.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.625</text>
      <tolerance>0.00313</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the posterior of “measles”: 62.5% = 5/8 = 0.625. The factor is not a probability. It is one likelihood divided by the other.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>1.6667</text>
      <tolerance>0.0084</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the posterior odds: 10% × 60% ÷ (90% × 4%) = 5/3 ≈ 1.67. Those have the prior odds in them. The factor is what the prior odds were multiplied by.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 03</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Your probability that a vase is an antique is 1/5. Its glaze has a likelihood ratio of 3 for antique against copy. What
should your probability be now?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The prior odds are &lt;span&gt;1:4&lt;/span&gt;. Multiplying by 3 gives &lt;span&gt;3:4&lt;/span&gt;,
which is a probability of &lt;span&gt;3/7&lt;/span&gt;.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>3/5</text>
      <feedback format="html">
        <text>&lt;p&gt;You may have multiplied the probability by 3. A ratio multiplies the odds.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>3/7</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>3/4</text>
      <feedback format="html">
        <text>&lt;p&gt;The odds are now 3:4, but that is not yet a probability. Divide 3 by the sum of the two sides.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>3/8</text>
      <feedback format="html">
        <text>&lt;p&gt;You may have started from odds of 1:5. A probability of 1/5 is one for and &lt;em&gt;four&lt;/em&gt; against.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="numerical">
    <name>
      <text>odds, question 04</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Your odds that a bird is a rare warbler, and not a common one, are 1:30. Its song has a likelihood ratio of 8 for the
rare kind, its eye stripe has a ratio of 5, and its habitat has a ratio of 1/4. The findings are independent given each
kind. What is the probability that it is the rare warbler?&lt;/p&gt;&lt;p&gt;&lt;em&gt;Type a decimal, with no fraction bar, unit or % sign. If you round, keep at least 3 significant figures: anything within 0.5% of the exact value counts.&lt;/em&gt;&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The answer is &lt;strong&gt;1/4 = 25%&lt;/strong&gt;.&lt;/p&gt;&lt;p&gt;The ratios multiply to &lt;span&gt;10&lt;/span&gt;. That takes the odds from 1:30 to
&lt;span&gt;1:3&lt;/span&gt;, which is a probability of &lt;span&gt;1/4&lt;/span&gt;.&lt;/p&gt;&lt;ol class="pw-solution"&gt;&lt;li&gt;Write down the odds on “rare” before the evidence, as for:against.&lt;div class="pw-sums"&gt;&lt;div&gt;Prior odds: &lt;b&gt;1:30&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Find each result’s factor, and multiply the factors together.&lt;div class="pw-sums"&gt;&lt;div&gt;Bayes factor of all the evidence: &lt;b&gt;8 × 5 × 1/4 = 10&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Multiply the prior odds by the factor.&lt;div class="pw-sums"&gt;&lt;div&gt;Posterior odds: &lt;b&gt;1:30 × 10 = 1:3&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Turn the odds into a probability: a:b becomes a/(a + b).&lt;div class="pw-sums"&gt;&lt;div&gt;Probability of “rare”: &lt;b&gt;1/3 ÷ (1/3 + 1) = 1/4&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;/ol&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <answer fraction="100">
      <text>0.25</text>
      <tolerance>0.00125</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;Right.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.0082645</text>
      <tolerance>0.0000414</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have gone back to the first prior for the last result (1:30 × 1/4 = 1:120): 1 ÷ (1 + 120) = 1/121 ≈ 0.826%. That forgets what came before. Each posterior is the prior for the next result.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.032258</text>
      <tolerance>0.000162</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the prior of “rare”: 1/31 ≈ 3.23%. That was its chance before the evidence came in. The evidence has moved it.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.21053</text>
      <tolerance>0.00106</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have stopped after the first result (1:30 × 8 = 4:15): 4 ÷ (4 + 15) = 4/19 ≈ 21.1%. Take that posterior as the new prior, and go round again.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.30636</text>
      <tolerance>0.00154</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have added the factors (8 + 5 + 1/4 = 53/4, which gives odds of 53:120): 53 ÷ (53 + 120) = 53/173 ≈ 30.6%. Factors multiply: 8 × 5 × 1/4 = 10.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.32258</text>
      <tolerance>0.00162</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have multiplied the prior probability by the Bayes factor: 1/31 × 10 = 10/31 ≈ 32.3%. The factor multiplies odds. Start from the prior odds, 1:30.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.33333</text>
      <tolerance>0.00167</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have read the new odds, 1:3, as a probability: 1 ÷ 3 = 1/3 ≈ 33.3%. Odds of a:b are the probability a/(a + b), not a/b.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.75</text>
      <tolerance>0.00375</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have found the chance that “rare” is false: 1 − 1 ÷ (1 + 3) = 3/4 = 75%. That answers the opposite question. You want P(rare | song, stripe, habitat).&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.90909</text>
      <tolerance>0.00455</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have taken the factor, 10, for the new odds: 10 ÷ (10 + 1) = 10/11 ≈ 90.9%. That works only from even odds, and these start at 1:30.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 05</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Which of these findings is the strongest evidence that an email is spam?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The word is rare even in spam, but it is &lt;span&gt;8&lt;/span&gt; times as common there as in
genuine email. Neither of the other ratios is as large.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>A link, found in 95% of spam and 50% of genuine email</text>
      <feedback format="html">
        <text>&lt;p&gt;It is the commonest in spam, but it is common everywhere. Its ratio is only &lt;span&gt;1.9&lt;/span&gt;.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>A vague greeting, found in 60% of spam and 12% of genuine email</text>
      <feedback format="html">
        <text>&lt;p&gt;It has the largest &lt;em&gt;difference&lt;/em&gt; between its two percentages. But evidence is measured by their ratio, which is &lt;span&gt;5&lt;/span&gt;.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>The word &amp;ldquo;prize&amp;rdquo;, found in 8% of spam and 1% of genuine email</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 06</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;A swab is positive for 80% of infected people, and for 10% of those who are not infected. What is the likelihood ratio
of a &lt;strong&gt;negative&lt;/strong&gt; swab, for infected against not infected?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The swab is negative for &lt;span&gt;20%&lt;/span&gt; of the infected and
&lt;span&gt;90%&lt;/span&gt; of the others. The ratio is &lt;span&gt;2/9&lt;/span&gt;.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="100" format="html">
      <text>2/9</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1/8</text>
      <feedback format="html">
        <text>&lt;p&gt;That is the positive result&amp;rsquo;s ratio turned upside down. A negative result has two likelihoods of its own.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>9/2</text>
      <feedback format="html">
        <text>&lt;p&gt;That has the wrong hypothesis on top. A negative swab counts against infection, so its ratio must be below 1.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1/5</text>
      <feedback format="html">
        <text>&lt;p&gt;That is the chance of a negative swab for someone infected. Divide it by the chance for someone who is not.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 07</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;A fibre matches a suspect&amp;rsquo;s coat. An expert says that a match is 1,000 times as probable if the fibre came from that
coat as if it did not. Before the match, your odds that it came from the coat were 1:5,000. What are they now?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The odds become &lt;span&gt;1,000:5,000&lt;/span&gt;, a probability of &lt;span&gt;1/6&lt;/span&gt;.
The evidence is very strong, and the hypothesis is still improbable.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>1,000:1</text>
      <feedback format="html">
        <text>&lt;p&gt;That reads the factor as the posterior odds. The two agree only if you start from even odds.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1:5,000</text>
      <feedback format="html">
        <text>&lt;p&gt;Those are the prior odds. A long shot is still moved by evidence, by the same factor as anything else.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>5:1</text>
      <feedback format="html">
        <text>&lt;p&gt;The two sides have changed places. The factor multiplies the first number, which gives 1,000 for and 5,000 against.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>1:5</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 08</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Two doctors are choosing between the same two diagnoses. One puts the first at 1%, and the other at 50%. They then see a
finding, and agree that its likelihood ratio is 10. What is the same for both of them afterwards?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Each doctor&amp;rsquo;s odds are multiplied by 10, which is one mark on the log-odds scale, wherever it starts.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>The probability that they end with</text>
      <feedback format="html">
        <text>&lt;p&gt;They started apart, and they stay apart: &lt;span&gt;about 9%&lt;/span&gt; and &lt;span&gt;about 91%&lt;/span&gt;.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>The distance that they move on the log-odds scale</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>The number of percentage points that they gain</text>
      <feedback format="html">
        <text>&lt;p&gt;The one who began at 50% gains far more. The same factor moves a probability less when it is near 0 or 1.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>The number by which their probability is multiplied</text>
      <feedback format="html">
        <text>&lt;p&gt;It is the odds that are multiplied by 10. A probability of 50% cannot even be doubled without reaching certainty.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>top/Priorwise/Practice/Odds and the strength of evidence/How strong is the evidence?</text>
    </category>
  </question>
  <question type="numerical">
    <name>
      <text>bayes-factor, seed 80632</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;On a shopping site, 25% of reviews are fake. The word “amazing” appears in 30% of fake reviews, and in 10% of real ones.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;A review says “amazing”. What is the Bayes factor of that word, for fake against real?&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;&lt;em&gt;Type a decimal, with no fraction bar, unit or % sign. If you round, keep at least 3 significant figures: anything within 0.5% of the exact value counts.&lt;/em&gt;&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The answer is &lt;strong&gt;3&lt;/strong&gt;.&lt;/p&gt;&lt;ol class="pw-solution"&gt;&lt;li&gt;Suppose that “fake” is true. What is the chance of “amazing”?&lt;div class="pw-sums"&gt;&lt;div&gt;Likelihood for “fake”: &lt;b&gt;30%&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Now suppose that it is false. What is the chance of “amazing”?&lt;div class="pw-sums"&gt;&lt;div&gt;Likelihood for its rival: &lt;b&gt;10%&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Divide the likelihood for “fake” by the other one.&lt;div class="pw-sums"&gt;&lt;div&gt;Bayes factor: &lt;b&gt;30% ÷ 10% = 3&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;/ol&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <answer fraction="100">
      <text>3</text>
      <tolerance>0.015</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;Right.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.2</text>
      <tolerance>0.001</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have subtracted the likelihoods: 30% − 10% = 1/5 = 0.2. The factor is their ratio: divide.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.33333</text>
      <tolerance>0.00167</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have divided the wrong way round: 10% ÷ 30% = 1/3 ≈ 0.333. The likelihood for “fake” goes on top.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.5</text>
      <tolerance>0.0025</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the posterior of “fake”: 50% = 1/2 = 0.5. The factor is not a probability. It is one likelihood divided by the other.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>1</text>
      <tolerance>0.005</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the posterior odds: 25% × 30% ÷ (75% × 10%) = 1. Those have the prior odds in them. The factor is what the prior odds were multiplied by.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>top/Priorwise/Practice/Odds and the strength of evidence/Odds times factors</text>
    </category>
  </question>
  <question type="numerical">
    <name>
      <text>two-findings, seed 80632</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;A doctor’s odds that a patient has pneumonia rather than not are 1:3. The sound of the chest has a likelihood ratio of 4 for pneumonia, and the blood count has a ratio of 2. Take the two as independent, with or without pneumonia.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;After both findings, what is the probability of pneumonia?&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;&lt;em&gt;Type a decimal, with no fraction bar, unit or % sign. If you round, keep at least 3 significant figures: anything within 0.5% of the exact value counts.&lt;/em&gt;&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The answer is &lt;strong&gt;8/11 ≈ 72.7%&lt;/strong&gt;.&lt;/p&gt;&lt;ol class="pw-solution"&gt;&lt;li&gt;Write down the odds on “pneumonia” before the evidence, as for:against.&lt;div class="pw-sums"&gt;&lt;div&gt;Prior odds: &lt;b&gt;1:3&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Find each result’s factor, and multiply the factors together.&lt;div class="pw-sums"&gt;&lt;div&gt;Bayes factor of all the evidence: &lt;b&gt;4 × 2 = 8&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Multiply the prior odds by the factor.&lt;div class="pw-sums"&gt;&lt;div&gt;Posterior odds: &lt;b&gt;1:3 × 8 = 8:3&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Turn the odds into a probability: a:b becomes a/(a + b).&lt;div class="pw-sums"&gt;&lt;div&gt;Probability of “pneumonia”: &lt;b&gt;8/3 ÷ (8/3 + 1) = 8/11&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;/ol&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <answer fraction="100">
      <text>0.72727</text>
      <tolerance>0.00364</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;Right.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.27273</text>
      <tolerance>0.00137</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have found the chance that “pneumonia” is false: 1 − 8 ÷ (8 + 3) = 3/11 ≈ 27.3%. That answers the opposite question. You want P(pneumonia | chest, blood).&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.4</text>
      <tolerance>0.002</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have gone back to the first prior for the last result (1:3 × 2 = 2:3): 2 ÷ (2 + 3) = 2/5 = 40%. That forgets what came before. Each posterior is the prior for the next result.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.57143</text>
      <tolerance>0.00286</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have stopped after the first result (1:3 × 4 = 4:3): 4 ÷ (4 + 3) = 4/7 ≈ 57.1%. Take that posterior as the new prior, and go round again.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.66667</text>
      <tolerance>0.00334</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have added the factors (4 + 2 = 6, which gives odds of 2:1): 2 ÷ (2 + 1) = 2/3 ≈ 66.7%. Factors multiply: 4 × 2 = 8.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.88889</text>
      <tolerance>0.00445</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have taken the factor, 8, for the new odds: 8 ÷ (8 + 1) = 8/9 ≈ 88.9%. That works only from even odds, and these start at 1:3.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>2</text>
      <tolerance>0.01</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have multiplied the prior probability by the Bayes factor: 1/4 × 8 = 2. The factor multiplies odds. Start from the prior odds, 1:3.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>2.6667</text>
      <tolerance>0.0134</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have read the new odds, 8:3, as a probability: 8 ÷ 3 = 8/3 ≈ 2.67. Odds of a:b are the probability a/(a + b), not a/b.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
</quiz>
<!-- Priorwise export 1 cc66b78aa8639363 -->
